import { Cells } from './cells.ts';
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

/** A screen that passes the same list from frame to frame gets its line drawn only once. */
const drawn = new WeakMap<readonly Hint[], { line: Cells; within: number }>();

function lineOf(hints: readonly Hint[], { width, look }: Cells): Cells {
  const kept = fitHints(hints, (some) => lengthOf(some) <= width);
  const line = new Cells(lengthOf(kept) + 2, 1, look);
  let x = 1;
  for (const { keys, does } of kept) {
    x = line.text(x, 0, keys, PALETTE.bright) + 1;
    x = line.text(x, 0, does, PALETTE.dim) + GAP;
  }
  return line;
}

export function drawHintLine(cells: Cells, hints: readonly Hint[]): void {
  let known = drawn.get(hints);
  if (known?.within !== cells.width || known.line.look !== cells.look) {
    known = { line: lineOf(hints, cells), within: cells.width };
    drawn.set(hints, known);
  }
  cells.paste(known.line, Math.max(-1, (cells.width - known.line.width) >> 1), cells.height - 1);
}
