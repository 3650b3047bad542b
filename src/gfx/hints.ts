import type { Cells } from './cells.ts';
import { PALETTE } from './color.ts';
import { textWidth } from './text.ts';

export interface Hint {
  keys: string;
  does: string;
}

const GAP = 2;

function lengthOf(hints: readonly Hint[]): number {
  return hints.reduce((sum, { keys, does }) => sum + textWidth(keys) + 1 + textWidth(does) + GAP, -GAP);
}

/** Thins a list until it fits. The first says how to play and the last two how to get help or leave: they go last. */
export function fitHints(hints: readonly Hint[], fits: (kept: readonly Hint[]) => boolean): Hint[] {
  const kept = [...hints];
  while (kept.length > 1 && !fits(kept)) kept.splice(kept.length > 3 ? -3 : -1, 1);
  return kept;
}

export function drawHintLine(cells: Cells, hints: readonly Hint[]): void {
  const kept = fitHints(hints, (some) => lengthOf(some) <= cells.width);
  const y = cells.height - 1;
  let x = Math.max(0, (cells.width - lengthOf(kept)) >> 1);
  if (kept.length > 0) cells.fill(x - 1, y, lengthOf(kept) + 2, 1, PALETTE.backdrop);
  for (const { keys, does } of kept) {
    x = cells.text(x, y, keys, PALETTE.bright) + 1;
    x = cells.text(x, y, does, PALETTE.dim) + GAP;
  }
}
