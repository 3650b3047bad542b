// One imagined future, and how it branches: he holds one direction for a few ticks, and then chooses again.
import { DIRECTIONS, type Direction, NONE } from '../../../../engine/command.ts';
import { fraction, type Random } from '../../../../engine/random.ts';
import { levelRules } from '../../rules/levels.ts';
import { ENERGIZER as ENERGIZER_FOOD, NOWHERE, type Tile } from '../../rules/maze.ts';
import type { PacmanState } from '../../rules/state.ts';
import { isSureCatch, nearestPrey } from './chase.ts';
import { type Imagination, imagine, isPlaying, signature } from './imagination.ts';
import type { Mind } from './models.ts';
import { dotWorth, ENERGIZER, FRUIT, GHOST, isHunting, promise, rushWorth } from './worth.ts';

/** At his fastest he goes less than a tile in this time, so he misses no turning. */
export const MOVE_TICKS = 6;

/** Moves form a tree. They hold no states, so a long plan takes little memory. */
export interface Move {
  before: Move | undefined;
  direction: Direction;
  /** Where it leaves him, and the signature of the state that he expects there. */
  tile: Tile;
  expected: number;
}

export interface Future {
  state: PacmanState;
  mind: Mind;
  move: Move;
  gained: number;
  worth: number;
  /** The level ends here, or a sure chase begins, so there is no need to look further. */
  isGoal: boolean;
}

export function present(state: PacmanState, mind: Mind): Future {
  const move = { before: undefined, direction: NONE, tile: state.pacman.tile, expected: signature(state) } as const;
  return { state: imagine(state), mind: mind.copy(), move, gained: 0, worth: 0, isGoal: false };
}

/** The ways out of his tile, and out of the next, since a turn that is held early cuts the corner. */
export function choices({ maze, pacman: { tile, heading } }: PacmanState): Direction[] {
  const ahead = maze.neighbour(tile, heading);
  return DIRECTIONS.filter(
    (way) =>
      way === heading ||
      maze.neighbour(tile, way) !== NOWHERE ||
      (ahead !== NOWHERE && maze.neighbour(ahead, way) !== NOWHERE),
  );
}

/** What the last tick has brought him, but for an energizer. `was` is from before it. */
function gainOf(state: PacmanState, foodLeft: number, fruitLeft: number, ghostsEaten: number, wanted: number): number {
  let gain = GHOST * Math.max(0, state.ghostsEaten - ghostsEaten);
  if (fruitLeft > 0 && state.fruitLeft === 0) gain += fruitLeft > 1 ? FRUIT : -FRUIT;
  return state.foodLeft < foodLeft ? gain + dotWorth(state, wanted) : gain;
}

/** The future one move later, unless he dies in it. An energizer has to bring `wanted` ghosts. */
export function extend(
  from: Future,
  direction: Direction,
  wanted: number,
  imagination: Imagination,
): Future | undefined {
  const state = imagine(from.state);
  const mind = from.mind.copy();
  let { gained } = from;
  let isGoal = false;
  for (let tick = 0; tick < MOVE_TICKS && !isGoal; tick++) {
    const { foodLeft, fruitLeft, ghostsEaten, frightLeft } = state;
    imagination.step(state, direction, mind.decide(state));
    if (state.phase === 'dying') return undefined;
    isGoal = !isPlaying(state);
    if (state.rush) continue;
    gained += gainOf(state, foodLeft, fruitLeft, ghostsEaten, wanted);
    if (isGoal && wanted > 0 && isHunting(from.state)) gained -= ENERGIZER;
    if (state.frightLeft <= frightLeft) continue;
    // The chase leaves no time for a fruit that is waiting.
    isGoal = wanted > 0 && frightLeft === 0 && state.fruitLeft === 0 && isSureCatch(state, wanted, mind, imagination);
    gained += isGoal || wanted === 0 ? ENERGIZER : -ENERGIZER;
  }
  if (state.rush) gained += (rushWorth(state) - rushWorth(from.state)) * (1 + state.rush.timeLeft / 10000);
  const move = { before: from.move, direction, tile: state.pacman.tile, expected: signature(state) };
  // A little chance breaks ties, so that a search that has failed does not fail the same way again.
  return {
    state,
    mind,
    move,
    gained,
    worth: gained + promise(state, wanted) + fraction(imagination.random) / 4,
    isGoal,
  };
}
