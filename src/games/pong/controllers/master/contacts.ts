// Every way in which the receiver can meet the ball, found by a breadth-first search over its moves.
// Moves that lead to the same height and swing are one node, so three moves a tick make a few hundred nodes in all.
import { type Direction, DOWN, DY, NONE, UP } from '../../../../engine/command.ts';
import { arrivalOf, receiverOf, ticksLeft } from '../../flight.ts';
import { PADDLE_STRIDE, type PongState, paddleAfter, REACH } from '../../rules.ts';
import { swingAfter } from '../../spin.ts';

/** The paddle at the moment of a hit. */
export interface PaddleContact {
  y: number;
  swing: number;
  /** The move to make now, to get there. */
  move: Direction;
}

/** Standing still comes first, so a paddle gives its plan away as late as it can. */
const MOVES: readonly Direction[] = [NONE, UP, DOWN];
/** A forecast may be out by a rounding error. */
const SAFE_REACH = REACH - 0.01;

/** There are none if the ball is out of reach. */
export function contactsOf(state: PongState): PaddleContact[] {
  const seat = receiverOf(state.ball);
  const arrival = arrivalOf(state.ball, state.spin);
  const ticks = ticksLeft(state.ball);
  let layer: PaddleContact[] = [{ y: state.paddles[seat], swing: state.swings[seat], move: NONE }];
  for (let tick = 1; tick <= ticks; tick++) {
    const range = SAFE_REACH + (ticks - tick) * PADDLE_STRIDE;
    const next = new Map<number, PaddleContact>();
    for (const from of layer) {
      for (const move of MOVES) {
        const y = paddleAfter(from.y, DY[move]);
        const swing = state.curves ? swingAfter(from.swing, y - from.y) : 0;
        const key = Math.round(100 * y) * 10 + swing;
        if (Math.abs(y - arrival) > range || next.has(key)) continue;
        next.set(key, { y, swing, move: tick === 1 ? move : from.move });
      }
    }
    layer = [...next.values()];
  }
  return layer;
}
