import type { Direction } from '../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../engine/controller.ts';
import { fraction, type Random } from '../../../engine/random.ts';
import { arrivalOf, receiverOf, ticksLeft } from '../flight.ts';
import { FACE_X, PADDLE_STRIDE, type PongState, paddleAfter, REACH, returnSpeed } from '../rules.ts';
import { SPIN } from '../spin.ts';
import { landingOf, moveFor, returnOf, type Stroke, WAIT } from './stroke.ts';

const SAFE_REACH = REACH - 0.5;

class Aimer implements Controller<PongState> {
  private stroke = WAIT;
  /** The ball's vx when the stroke was chosen. It changes with every hit and serve. */
  private plannedFor = 0;

  constructor(
    private readonly random: Random,
    private readonly seat: number,
  ) {}

  decide(state: PongState): Direction {
    const { ball } = state;
    if (ball.vx !== this.plannedFor) {
      this.plannedFor = ball.vx;
      this.stroke = ball.vx !== 0 && receiverOf(ball) === this.seat ? this.aim(state) : WAIT;
    }
    return moveFor(this.stroke, state.paddles[this.seat], this.stroke.sweep === 0 ? 0 : ticksLeft(ball));
  }

  explain(state: PongState): Intent[] {
    const { seat, stroke } = this;
    const target = { x: FACE_X[seat], y: stroke.y };
    if (state.ball.vx !== this.plannedFor || stroke === WAIT || ticksLeft(state.ball) === 0)
      return [{ piece: 0, label: 'wait', target }];
    return [{ piece: 0, label: stroke.sweep === 0 ? 'aim' : 'curve', target, path: returnOf(stroke, state) }];
  }

  /** Of the strokes that it can make in time, the one that sends the ball farthest from the opponent. */
  private aim(state: PongState): Stroke {
    const { seat } = this;
    const { ball, paddles } = state;
    const arrival = arrivalOf(ball, state.spin);
    const needed = Math.round((arrival - paddles[seat]) / PADDLE_STRIDE);
    const available = ticksLeft(ball);
    let best = { y: arrival, sweep: 0 };
    let farthest = -1;
    for (const sweep of state.curves ? [0, -1, 1] : [0]) {
      const runUp = sweep * SPIN.fullSwing;
      for (let strides = needed - 4; strides <= needed + 4; strides++) {
        const stroke = { y: paddleAfter(paddles[seat], strides), sweep };
        const inTime = Math.abs(strides - runUp) + Math.abs(runUp) <= available;
        if (!inTime || Math.abs(arrival - stroke.y) > SAFE_REACH) continue;
        if (sweep !== 0 && !hasRoom(paddles[seat], strides, runUp)) continue;
        const landing = landingOf(stroke, seat, arrival, returnSpeed(state));
        const distance = Math.abs(landing - paddles[1 - seat]) + fraction(this.random);
        if (distance > farthest) {
          farthest = distance;
          best = stroke;
        }
      }
    }
    return best;
  }
}

/** Whether no wall cuts short a sweep that ends so many strides away. */
function hasRoom(paddleY: number, strides: number, runUp: number): boolean {
  return [strides, strides - runUp].every((count) => paddleAfter(paddleY, count) === paddleY + count * PADDLE_STRIDE);
}

export const hard: Strategy<PongState> = {
  name: 'ai-hard',
  summary: 'Predicts the ball and aims away from you',
  create: (random, seat) => new Aimer(random, seat),
};
