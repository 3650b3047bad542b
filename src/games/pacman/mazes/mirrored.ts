/** A whole row from its left half. */
export function mirrored(half: string): string {
  return half + [...half].reverse().join('');
}
