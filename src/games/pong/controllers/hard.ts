import { type Direction, settleAt } from '../../../engine/command.ts';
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
    if (state.ball.vx !== this.plannedFor) this.plan(state);
    const { stroke } = this;
    const y = state.paddles[this.seat];
    // Only a sweep has to be timed, and most ticks have none.
    return stroke.sweep === 0 ? settleAt(y, stroke.y, PADDLE_STRIDE) : moveFor(stroke, y, ticksLeft(state.ball));
  }

  explain(state: PongState): Intent[] {
    const { seat, stroke } = this;
    const target = { x: FACE_X[seat], y: stroke.y };
    if (state.ball.vx !== this.plannedFor || stroke === WAIT || ticksLeft(state.ball) === 0)
      return [{ piece: 0, label: 'wait', target }];
    return [{ piece: 0, label: stroke.sweep === 0 ? 'aim' : 'curve', target, path: returnOf(stroke, state) }];
  }

  private plan(state: PongState): void {
    const { ball } = state;
    this.plannedFor = ball.vx;
    this.stroke = ball.vx !== 0 && receiverOf(ball) === this.seat ? this.aim(state) : WAIT;
  }

  /** Of the strokes that it can make in time, the one that sends the ball farthest from the opponent. */
  private aim(state: PongState): Stroke {
    const { seat } = this;
    const { ball, paddles } = state;
    const arrival = arrivalOf(ball, state.spin);
    const needed = Math.round((arrival - paddles[seat]) / PADDLE_STRIDE);
    const available = ticksLeft(ball);
    const speed = returnSpeed(state);
    const best = { y: arrival, sweep: 0 };
    let farthest = -1;
    const widest = state.curves ? 1 : 0;
    for (let sweep = 0 - widest; sweep <= widest; sweep++) {
      const runUp = sweep * SPIN.fullSwing;
      const time = available - Math.abs(runUp);
      for (let strides = needed - 4; strides <= needed + 4; strides++) {
        const y = paddleAfter(paddles[seat], strides);
        if (Math.abs(strides - runUp) > time || Math.abs(arrival - y) > SAFE_REACH) continue;
        if (sweep !== 0 && !hasRoom(paddles[seat], strides, runUp)) continue;
        const landing = landingOf(y, sweep, seat, arrival, speed);
        const distance = Math.abs(landing - paddles[1 - seat]) + fraction(this.random);
        if (distance > farthest) {
          farthest = distance;
          best.y = y;
          best.sweep = sweep;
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
