import { type Direction, DX, DY } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';

/** The arcade's only way of steering: the exit nearest to a target in a straight line. Of equals, the first. */
export function exitToward({ x, y }: Point, exits: readonly Direction[], target: Point): Direction {
  let best = exits[0];
  let nearest = Infinity;
  for (const exit of exits) {
    const dx = x + DX[exit] - target.x;
    const dy = y + DY[exit] - target.y;
    if (dx * dx + dy * dy >= nearest) continue;
    nearest = dx * dx + dy * dy;
    best = exit;
  }
  return best;
}
