/** The choice `by` places after the present one, going round at the ends. */
export function cycle<T>(choices: readonly T[], current: T, by: number): T {
  return choices[(choices.indexOf(current) + by + choices.length) % choices.length];
}
