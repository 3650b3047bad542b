// Brick Breaker's champion. While the ball is away, it searches for the best series of returns (beam.ts), a little in
// each tick, and moves to the first of them. It forecasts the next arrival in every tick, and starts a new search
// whenever that changes: after a return, a serve or a power-up.
import { type Direction, NONE, settleAt } from '../../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../../engine/controller.ts';
import { clamp } from '../../../../engine/geometry.ts';
import { copyForSearch } from '../../forecast.ts';
import { type BricksState, FACE_X, PADDLE_STRIDE, paddleAfter, TIMED_POWERS } from '../../state.ts';
import { dropInReach, heightOnArrival, pathOfReturn } from '../arrival.ts';
import { type Route, type RouteKeeper, type Search, searchRoutes } from './beam.ts';
import { isCleared } from './evaluation.ts';
import { flyOn, isArrival } from './trips.ts';

/** The budget: the steps of the rules that it takes in a tick. The trip that passes this is still finished. */
const STEPS_PER_TICK = { classic: 3000, campaign: 1000 };
/** The ticks that it keeps in hand when it goes for a power-up. */
const SPARE_TICKS = 6;
/** A wall cuts a stride short, which shifts every planned height. So the paddle avoids walls until the last ticks. */
const OFF_WALLS = {
  top: paddleAfter(-Infinity, 0) + PADDLE_STRIDE,
  bottom: paddleAfter(Infinity, 0) - PADDLE_STRIDE,
  ticks: 2,
};

function isSameArrival(a: BricksState, b: BricksState): boolean {
  return (
    a.ticks === b.ticks &&
    a.score === b.score &&
    Math.abs(a.ball.y - b.ball.y) < 1e-6 &&
    a.campaign?.spares.length === b.campaign?.spares.length &&
    TIMED_POWERS.every((power) => a.campaign?.powers[power] === b.campaign?.powers[power])
  );
}

class Master implements Controller<BricksState>, RouteKeeper {
  /** Where the search starts. There is none if the rally will end first. */
  private arrival: BricksState | undefined;
  private search: Search | undefined;
  best: Route | undefined;
  /** The paddle now, and the moves that it has until the arrival. */
  private paddle = 0;
  private ticks = 0;
  private target = 0;
  private fetches = false;

  decide(state: BricksState): Direction {
    if (state.phase !== 'play') {
      this.forget();
      return NONE;
    }
    this.think(state);
    const y = this.best?.heights[0] ?? (this.arrival ? heightOnArrival(this.arrival) : state.ball.y);
    const drop = dropInReach(state, y, this.ticks - SPARE_TICKS);
    this.fetches = drop !== undefined;
    this.target = paddleAfter(drop?.y ?? y, 0);
    const goal = this.ticks > OFF_WALLS.ticks ? clamp(this.target, OFF_WALLS.top, OFF_WALLS.bottom) : this.target;
    return settleAt(state.paddle, goal, PADDLE_STRIDE);
  }

  explain({ phase }: BricksState): Intent[] {
    const { arrival, best } = this;
    if (phase !== 'play' || !arrival) return [];
    const target = { x: FACE_X, y: this.target };
    if (this.fetches || !best) return [{ piece: 0, label: this.fetches ? 'fetch' : 'wait', target }];
    const label = isCleared(best.state) ? `clear in ${best.heights.length}` : 'aim';
    return [{ piece: 0, label, target, path: pathOfReturn(arrival, this.target) }];
  }

  private think(state: BricksState): void {
    const arrival = copyForSearch(state);
    let steps = flyOn(arrival);
    this.paddle = state.paddle;
    this.ticks = arrival.ticks - state.ticks + 1;
    if (!isArrival(arrival)) this.forget();
    else if (!this.arrival || !isSameArrival(arrival, this.arrival)) this.restart(arrival, state.ticks);
    const budget = state.campaign ? STEPS_PER_TICK.campaign : STEPS_PER_TICK.classic;
    while (this.search && steps < budget) {
      const trip = this.search.next();
      if (trip.done) this.search = undefined;
      else steps += trip.value;
    }
  }

  private restart(arrival: BricksState, now: number): void {
    const returned = this.arrival !== undefined && now > this.arrival.ticks;
    const earlier = this.best?.heights.slice(returned ? 1 : 0) ?? [];
    this.arrival = arrival;
    this.best = undefined;
    this.search = searchRoutes(arrival, this.ticks, earlier, this);
  }

  /** The paddle has moved since the search began, so a better route may have come too late. */
  offer(route: Route): void {
    const inTime = Math.abs(route.heights[0] - this.paddle) < (this.ticks + 0.01) * PADDLE_STRIDE;
    if (inTime && route.worth > (this.best?.worth ?? -Infinity)) this.best = route;
  }

  private forget(): void {
    this.arrival = this.search = this.best = undefined;
  }
}

export const master: Strategy<BricksState> = {
  name: 'ai-master',
  summary: 'The strongest: plans the whole wall',
  thinksHard: true,
  create: () => new Master(),
};
