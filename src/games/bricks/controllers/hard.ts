import { type Direction, NONE, settleAt } from '../../../engine/command.ts';
import type { Controller, Strategy } from '../../../engine/controller.ts';
import { fraction, type Random } from '../../../engine/random.ts';
import type { Input } from '../../../engine/rules.ts';
import { type BricksState, clone, FACE_X, flightTime, PADDLE_STRIDE, paddleAfter, REACH, step } from '../rules.ts';

const STILL: Input = { commands: [NONE], waiting: false };
const MAX_TRIP_TICKS = 2000;
/** A brick on the next trip is worth a little less than one on this. */
const NEXT_TRIP_WORTH = 0.7;

interface Plan {
  paddle: number;
  worth: number;
}

function arrives(state: BricksState): boolean {
  const { x, vx } = state.ball;
  return vx < 0 && x + vx * flightTime(state) <= FACE_X;
}

/** Steps a copy until the tick before the ball meets the paddle. No serve is reached, so no chance is read. */
function flyToPaddle(copy: BricksState): void {
  for (let tick = 0; tick < MAX_TRIP_TICKS && copy.phase === 'play' && !arrives(copy); tick++) step(copy, STILL);
}

class Aimer implements Controller<BricksState> {
  private target = 0;
  private plannedUntil = -1;

  constructor(private readonly random: Random) {}

  decide(state: BricksState): Direction {
    if (state.phase !== 'play') return NONE;
    if (state.ticks > this.plannedUntil) {
      const arrival = clone(state);
      flyToPaddle(arrival);
      this.target = this.bestReturn(arrival, arrival.ticks - state.ticks + 1, 2).paddle;
      this.plannedUntil = arrival.ticks;
    }
    return settleAt(state.paddle, this.target, PADDLE_STRIDE);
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
