import { clamp } from '../../engine/geometry.ts';
import type { MarkKind } from '../../games/game.ts';
import type { Cells } from '../../gfx/cells.ts';
import { type Color, PALETTE } from '../../gfx/color.ts';
import { clockText } from '../../gfx/text.ts';
import type { Replay } from '../../replay/replay.ts';

const MARKS: Readonly<Record<MarkKind, readonly [glyph: string, ink: Color]>> = {
  point: ['+', PALETTE.accent],
  death: ['x', PALETTE.red],
  level: ['^', PALETTE.green],
};
const LEFT = 15;
const RIGHT = 9;

const lengthIn = (width: number): number => width - LEFT - RIGHT;

/** The tick at a column of the time line. */
export function tickAt(column: number, width: number, { ticks }: Replay): number {
  return ticks * clamp((column - LEFT) / (lengthIn(width) - 1), 0, 1);
}

/** On the last row. A pause shows the tick itself. */
export function drawTimeLine(cells: Cells, replay: Replay, tick: number, speed: number, paused: boolean): void {
  const y = cells.height - 1;
  const { ascii } = cells.look;
  const length = lengthIn(cells.width);
  const columnOf = (at: number): number => LEFT + Math.round((at / (replay.ticks || 1)) * (length - 1));
  cells.text(1, y, paused ? `tick ${tick} ${speed}x` : `${speed}x`.padEnd(6) + clockText(tick), PALETTE.text);
  cells.text(LEFT, y, '─'.repeat(length), PALETTE.faint);
  cells.text(LEFT, y, (ascii ? '=' : '━').repeat(columnOf(tick) - LEFT), PALETTE.cyan);
  for (const { kind, tick: at } of replay.marks) cells.text(columnOf(at), y, ...MARKS[kind]);
  cells.text(columnOf(tick), y, ascii ? 'O' : '●', PALETTE.bright);
  cells.text(LEFT + length + 1, y, clockText(replay.ticks), PALETTE.dim);
}
