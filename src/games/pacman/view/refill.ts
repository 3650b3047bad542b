// In a rush: the signs that lead to the fruit, and the wave that crosses a half as it fills.
import type { Canvas } from '../../../gfx/canvas.ts';
import { PALETTE } from '../../../gfx/color.ts';
import type { Scene } from '../../../gfx/view.ts';
import { COLUMNS, DOT, FRUIT_PLACE, TILE } from '../rules/maze.ts';
import { halfOf, type Rush } from '../rules/rush.ts';
import type { PacmanState } from '../rules/state.ts';

/** From the fruit to each arrow, in the maze's pixels. */
const ARROW_GAP = 20;
const NUDGE = 4;
const NUDGE_TICKS = 20;
const WAVE_TICKS_PER_TILE = 2;

export function drawRefill(canvas: Canvas, { state, effects, calm }: Scene<PacmanState>, rush: Rush): void {
  const { maze, food, phase, fruitLeft } = state;
  if (fruitLeft > 0 && phase !== 'ready') {
    const gap = ARROW_GAP + (calm ? 0 : NUDGE * (Math.floor(rush.timeLeft / NUDGE_TICKS) % 2));
    canvas.label({ x: FRUIT_PLACE.x - gap, y: FRUIT_PLACE.y }, '►►', PALETTE.green);
    canvas.label({ x: FRUIT_PLACE.x + gap, y: FRUIT_PLACE.y }, '◄◄', PALETTE.green);
  }
  for (const { type, value, age } of effects) {
    if (type !== 'refill' || calm) continue;
    const front = Math.floor(age / WAVE_TICKS_PER_TILE);
    for (const [tile, { x, y }] of maze.tiles.entries()) {
      const behind = front - Math.floor(Math.abs(x + 0.5 - COLUMNS / 2));
      if (food[tile] === DOT && halfOf(maze, tile) === value && behind >= 0 && behind < 3)
        canvas.dot({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE }, 5.4, PALETTE.bright);
    }
  }
}
