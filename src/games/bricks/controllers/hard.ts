import { type Direction, NONE, settleAt } from '../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../engine/controller.ts';
import { fraction, type Random } from '../../../engine/random.ts';
import { flyToPaddle, forecast, STILL } from '../forecast.ts';
import { BALL_SIZE, type BricksState, clone, FACE_X, PADDLE_STRIDE, paddleAfter, REACH, step } from '../rules.ts';
import { WALL_FRONT } from '../wall.ts';

/** A brick on the next trip is worth a little less than one on this. */
const NEXT_TRIP_WORTH = 0.7;

interface Plan {
  paddle: number;
  worth: number;
}

class Aimer implements Controller<BricksState> {
  private target = 0;
  private plannedUntil = -1;
  /** The match at the ball's next arrival. */
  private arrival: BricksState | undefined;

  constructor(private readonly random: Random) {}

  decide(state: BricksState): Direction {
    if (state.phase !== 'play') return NONE;
    if (state.ticks > this.plannedUntil) {
      const arrival = clone(state);
      flyToPaddle(arrival);
      this.target = this.bestReturn(arrival, arrival.ticks - state.ticks + 1, 2).paddle;
      this.plannedUntil = arrival.ticks;
      this.arrival = arrival;
    }
    return settleAt(state.paddle, this.target, PADDLE_STRIDE);
  }

  explain({ phase }: BricksState): Intent[] {
    if (phase !== 'play' || this.arrival?.phase !== 'play') return [];
    const trip = { ...clone(this.arrival), paddle: this.target };
    step(trip, STILL);
    const corners = forecast(trip);
    const firstBrick = corners.findIndex(({ x }) => x > WALL_FRONT - BALL_SIZE);
    return [{ piece: 0, label: 'aim', target: { x: FACE_X, y: this.target }, path: corners.slice(0, firstBrick + 1) }];
  }

  /** Tries each return that the paddle can reach in `ticks`, for this many trips. */
  private bestReturn(arrival: BricksState, ticks: number, trips: number): Plan {
    const { ball } = arrival;
    if (arrival.phase !== 'play') return { paddle: arrival.paddle, worth: 0 };
    const y = ball.y + (ball.vy * (FACE_X - ball.x)) / ball.vx;
    const needed = Math.round((y - arrival.paddle) / PADDLE_STRIDE);
    let best: Plan = { paddle: y, worth: -10 };
    for (let strides = needed - 4; strides <= needed + 4; strides++) {
      const paddle = paddleAfter(arrival.paddle, strides);
      if (Math.abs(strides) > ticks || Math.abs(y - paddle) > REACH - 1) continue;
      const trip = { ...clone(arrival), paddle };
      step(trip, STILL);
      flyToPaddle(trip);
      let worth = trip.score - arrival.score + (trip.score === trip.bricks ? 10 : 0) + 0.01 * fraction(this.random);
      if (trips > 1) worth += NEXT_TRIP_WORTH * this.bestReturn(trip, trip.ticks - arrival.ticks, trips - 1).worth;
      if (worth > best.worth) best = { paddle, worth };
    }
    return best;
  }
}

export const hard: Strategy<BricksState> = {
  name: 'ai-hard',
  summary: 'Tries every return two trips ahead, and aims at bricks',
  thinksHard: true,
  create: (random) => new Aimer(random),
};
