// Pong's champion. Before each hit, its own or the opponent's, it lists every shot that the hitter can still play.
// To attack, it takes the shot that threatens most. To defend, it stands where those shots threaten least (minimax).
// It thinks afresh in each tick and remembers nothing, so it answers a late move and can start at any time.

import { cheapest } from '../../../../engine/cheapest.ts';
import { type Direction, settleAt } from '../../../../engine/command.ts';
import type { Intent, Strategy } from '../../../../engine/controller.ts';
import { arrivalOf, flightOf, receiverOf, ticksLeft } from '../../flight.ts';
import { FACE_X, FIELD, PADDLE_STRIDE, type PongState, paddleAfter } from '../../rules.ts';
import { type Shot, shotsOf, threatOf } from './shots.ts';

/** The budget: it searches only in so many ticks before a hit. That is time for any shot, with its run-up. */
const HORIZON = 12;

interface Plan {
  label: 'wait' | 'meet' | 'aim' | 'curve' | 'guard';
  y: number;
  shot?: Shot;
}

function attack(shots: readonly Shot[], opponent: number): Plan {
  const shot = cheapest(shots, (each) => -threatOf(each, opponent));
  return { label: shot.spin === 0 ? 'aim' : 'curve', y: shot.y, shot };
}

function guard(shots: readonly Shot[], paddle: number, ticks: number): Plan {
  const places = Array.from({ length: 2 * ticks + 1 }, (_, index) => paddleAfter(paddle, index - ticks));
  const dangerAt = (y: number): number => Math.max(...shots.map((shot) => threatOf(shot, y)));
  return { label: 'guard', y: cheapest(places, dangerAt) };
}

function planFor(state: PongState, seat: number): Plan {
  const { ball, paddles } = state;
  const ticks = ticksLeft(ball);
  const receives = ticks > 0 && receiverOf(ball) === seat;
  const shots = ticks > 0 && ticks <= HORIZON ? shotsOf(state) : [];
  if (shots.length > 0) return receives ? attack(shots, paddles[1 - seat]) : guard(shots, paddles[seat], ticks);
  return receives ? { label: 'meet', y: arrivalOf(ball, state.spin) } : { label: 'wait', y: FIELD.height / 2 };
}

export const master: Strategy<PongState> = {
  name: 'ai-master',
  summary: 'The strongest: weighs every shot, and yours',
  thinksHard: true,
  create: (_, seat) => ({
    decide(state): Direction {
      const { y, shot } = planFor(state, seat);
      return shot ? shot.move : settleAt(state.paddles[seat], y, PADDLE_STRIDE);
    },
    explain(state): Intent[] {
      const { label, y, shot } = planFor(state, seat);
      const target = { x: FACE_X[seat], y: paddleAfter(y, 0) };
      return [{ piece: 0, label, target, path: shot && flightOf(shot.ball, shot.spin) }];
    },
  }),
};
