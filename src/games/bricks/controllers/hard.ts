import { type Direction, NONE, settleAt } from '../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../engine/controller.ts';
import { fraction, type Random } from '../../../engine/random.ts';
import { copyForSearch, flyToPaddle, STILL } from '../forecast.ts';
import { step } from '../rules.ts';
import { type BricksState, clone, FACE_X, PADDLE_STRIDE, paddleAfter, reachOf } from '../state.ts';
import { dropInReach, heightOnArrival, pathOfReturn } from './arrival.ts';

/** A brick on the next trip is worth a little less than one on this. */
const NEXT_TRIP_WORTH = 0.7;
/** Power-ups change the future, so in the campaign a plan lasts only so many ticks. */
const PLAN_TICKS = 20;
/** What a brick is worth in a fair combo. */
const POINTS_PER_BRICK = 40;

interface Plan {
  paddle: number;
  worth: number;
}

/** What a trip has brought, in bricks. */
function worthOf(trip: BricksState, before: BricksState): number {
  const points = trip.score - before.score;
  if (!trip.campaign) return points + (trip.score === trip.bricks ? 10 : 0);
  return points / POINTS_PER_BRICK;
}

class Aimer implements Controller<BricksState> {
  private target = 0;
  private label: 'aim' | 'fetch' | 'wait' = 'aim';
  private plannedUntil = -1;
  /** The match at the ball's next arrival. */
  private arrival: BricksState | undefined;

  constructor(private readonly random: Random) {}

  decide(state: BricksState): Direction {
    if (state.phase !== 'play') return NONE;
    if (state.ticks > this.plannedUntil) this.plan(state);
    return settleAt(state.paddle, this.target, PADDLE_STRIDE);
  }

  explain({ phase }: BricksState): Intent[] {
    if (phase !== 'play' || this.arrival?.phase !== 'play') return [];
    const intent = { piece: 0, label: this.label, target: { x: FACE_X, y: this.target } };
    if (this.label !== 'aim') return [intent];
    return [{ ...intent, path: pathOfReturn(this.arrival, this.target) }];
  }

  private plan(state: BricksState): void {
    const arrival = copyForSearch(state);
    flyToPaddle(arrival);
    const ticks = arrival.ticks - state.ticks + 1;
    this.arrival = arrival;
    if (state.campaign && ticks > PLAN_TICKS) {
      const y = arrival.phase === 'play' ? heightOnArrival(arrival) : state.ball.y;
      const drop = dropInReach(state, y, ticks - PLAN_TICKS);
      this.label = drop ? 'fetch' : 'wait';
      this.target = drop?.y ?? y;
      this.plannedUntil = Math.min(state.ticks + PLAN_TICKS, arrival.ticks - PLAN_TICKS + 1);
      return;
    }
    this.label = 'aim';
    this.target = this.bestReturn(arrival, ticks, state.campaign ? 1 : 2).paddle;
    this.plannedUntil = arrival.ticks;
  }

  /** Tries each return that the paddle can reach in `ticks`, for this many trips. */
  private bestReturn(arrival: BricksState, ticks: number, trips: number): Plan {
    if (arrival.phase !== 'play') return { paddle: arrival.paddle, worth: 0 };
    const y = heightOnArrival(arrival);
    const reach = reachOf(arrival);
    const needed = Math.round((y - arrival.paddle) / PADDLE_STRIDE);
    const span = Math.round(reach / PADDLE_STRIDE);
    let best: Plan = { paddle: y, worth: -10 };
    for (let strides = needed - span; strides <= needed + span; strides++) {
      const paddle = paddleAfter(arrival.paddle, strides);
      if (Math.abs(strides) > ticks || Math.abs(y - paddle) > reach - 1) continue;
      const trip = clone(arrival);
      trip.paddle = paddle;
      step(trip, STILL);
      flyToPaddle(trip);
      let worth = worthOf(trip, arrival) + 0.01 * fraction(this.random);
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
