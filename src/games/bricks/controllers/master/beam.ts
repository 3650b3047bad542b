// A beam search over returns. It tries every return from each state in the beam, and keeps only the best few results
// as the next beam. It runs again and again with a wider beam, so it has an answer early and a better one later.
// It is a generator that pauses after each trip, which lets its owner spread the work over many ticks.
import { STILL } from '../../forecast.ts';
import { step } from '../../rules.ts';
import { type BricksState, clone } from '../../state.ts';
import { isTooLate, worthOf } from './evaluation.ts';
import { flyOn, heightsFor, isArrival } from './trips.ts';

const WIDTHS = [1, 4, 16, 48, 144, 432];
/** A classic wall is searched to its end. In the campaign, power-ups soon spoil a long plan. */
const RETURNS = { classic: 16, campaign: 4 };
/** What copying and ranking a state costs, in steps. */
const OVERHEAD = 10;

export interface Route {
  /** The paddle's height for each return. */
  heights: number[];
  /** The match after the last of those trips. */
  state: BricksState;
  /** The ticks that the paddle has for its next move. */
  ticks: number;
  worth: number;
}

/** Whoever keeps the best route so far. */
export interface RouteKeeper {
  readonly best: Route | undefined;
  offer(route: Route): void;
}

/** Yields the steps that each trip took. */
export type Search = Generator<number, void>;

function* extend(from: Route, height: number): Generator<number, Route> {
  const state = clone(from.state);
  state.paddle = height;
  step(state, STILL);
  yield OVERHEAD + flyOn(state);
  return { heights: [...from.heights, height], state, ticks: state.ticks - from.state.ticks, worth: worthOf(state) };
}

function isComplete({ state, heights }: Route): boolean {
  return !isArrival(state) || heights.length >= (state.campaign ? RETURNS.campaign : RETURNS.classic);
}

function* beamSearch(start: Route, width: number, keeper: RouteKeeper): Search {
  for (let beam = [start]; beam.length > 0; ) {
    const next: Route[] = [];
    for (const from of beam) {
      for (const height of heightsFor(from.state, from.ticks)) {
        const route = yield* extend(from, height);
        if (isComplete(route)) keeper.offer(route);
        else if (!keeper.best || !isTooLate(route.state, keeper.best.state)) next.push(route);
      }
    }
    beam = next.sort((a, b) => b.worth - a.worth).slice(0, width);
  }
}

/** Plays an earlier plan for as long as it still fits, and goes on greedily from there. */
function* retrace(start: Route, heights: readonly number[], keeper: RouteKeeper): Search {
  let route = start;
  for (const wanted of heights) {
    const height = heightsFor(route.state, route.ticks).find((each) => Math.abs(each - wanted) < 0.01);
    if (height === undefined) break;
    route = yield* extend(route, height);
    if (isComplete(route)) return keeper.offer(route);
  }
  if (route !== start) yield* beamSearch(route, 1, keeper);
}

/** Offers each complete route that it finds from an arrival. The earlier plan comes first, so it is never lost. */
export function* searchRoutes(
  arrival: BricksState,
  ticks: number,
  earlier: readonly number[],
  keeper: RouteKeeper,
): Search {
  const start = { heights: [], state: arrival, ticks, worth: 0 };
  yield* retrace(start, earlier, keeper);
  for (const width of WIDTHS) yield* beamSearch(start, width, keeper);
}
