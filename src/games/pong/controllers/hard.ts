import { type Direction, settleAt } from '../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../engine/controller.ts';
import type { Point } from '../../../engine/geometry.ts';
import { fraction, type Random } from '../../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import {
  betweenWalls,
  FACE_X,
  FIELD,
  flightTo,
  PADDLE_STRIDE,
  type PongState,
  paddleAfter,
  REACH,
  returnSlope,
} from '../rules.ts';

const SAFE_REACH = REACH - 0.5;

class Aimer implements Controller<PongState> {
  private target = FIELD.height / 2;
  /** The ball's vx when the target was chosen. It changes with every hit and serve. */
  private plannedFor = 0;

  constructor(
    private readonly random: Random,
    private readonly seat: number,
  ) {}

  decide(state: PongState): Direction {
    const { vx } = state.ball;
    if (vx !== this.plannedFor) {
      this.plannedFor = vx;
      this.target = (this.seat === 0 ? vx < 0 : vx > 0) ? this.aim(state) : FIELD.height / 2;
    }
    return settleAt(state.paddles[this.seat], this.target, PADDLE_STRIDE);
  }

  explain({ ball }: PongState): Intent[] {
    const { seat } = this;
    const target = { x: FACE_X[seat], y: this.target };
    if (ball.vx !== this.plannedFor || (target.x - ball.x) * ball.vx <= 0 || ball.vx < 0 !== (seat === 0))
      return [{ piece: 0, label: 'wait', target }];
    const arrival = flightTo(seat, ball, ball.vy / ball.vx).at(-1) as Point;
    const slope = returnSlope(arrival.y, target.y) * (seat === 0 ? 1 : -1);
    return [{ piece: 0, label: 'aim', target, path: flightTo(1 - seat, arrival, slope) }];
  }

  /** Of the places that it can reach in time, the one that sends the ball farthest from the opponent. */
  private aim({ ball, paddles }: PongState): number {
    const seconds = Math.max(0, (FACE_X[this.seat] - ball.x) / ball.vx);
    const arrival = betweenWalls(ball.y + ball.vy * seconds);
    const needed = Math.round((arrival - paddles[this.seat]) / PADDLE_STRIDE);
    const available = Math.ceil(seconds * TICKS_PER_SECOND);
    let best = arrival;
    let farthest = -1;
    for (let strides = needed - 4; strides <= needed + 4; strides++) {
      const y = paddleAfter(paddles[this.seat], strides);
      if (Math.abs(strides) > available || Math.abs(arrival - y) > SAFE_REACH) continue;
      const landing = betweenWalls(arrival + returnSlope(arrival, y) * (FACE_X[1] - FACE_X[0]));
      const distance = Math.abs(landing - paddles[1 - this.seat]) + fraction(this.random);
      if (distance > farthest) {
        farthest = distance;
        best = y;
      }
    }
    return best;
  }
}

export const hard: Strategy<PongState> = {
  name: 'ai-hard',
  summary: 'Predicts the ball and aims away from you',
  create: (random, seat) => new Aimer(random, seat),
};
