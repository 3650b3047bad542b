// One imagined future, and how it branches: he holds one direction for a few ticks, and then chooses again.
import { DIRECTIONS, type Direction, NONE } from '../../../../engine/command.ts';
import { fraction, type Random } from '../../../../engine/random.ts';
import { levelRules } from '../../rules/levels.ts';
import { ENERGIZER as ENERGIZER_FOOD, NOWHERE, type Tile } from '../../rules/maze.ts';
import type { PacmanState } from '../../rules/state.ts';
import { isSureCatch, nearestPrey } from './chase.ts';
import { type Imagination, imagine, isPlaying, signature } from './imagination.ts';
import type { Mind } from './models.ts';
import { dotWorth, ENERGIZER, FRUIT, GHOST, promise, rushWorth } from './worth.ts';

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
}

export function present(state: PacmanState, mind: Mind): Future {
  const move = { before: undefined, direction: NONE, tile: state.pacman.tile, expected: signature(state) } as const;
  return { state: imagine(state), mind: mind.copy(), move, gained: 0, worth: 0 };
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

/** The future one move later, unless he dies in it. An energizer has to bring `wanted` ghosts. */
export function extend(
  from: Future,
  direction: Direction,
  wanted: number,
  imagination: Imagination,
  random: Random,
): Future | undefined {
  const state = imagine(from.state);
  const mind = from.mind.copy();
  let { gained } = from;
  for (let tick = 0; tick < MOVE_TICKS && isPlaying(state); tick++) {
    const { foodLeft, fruitLeft, ghostsEaten } = state;
    imagination.step(state, direction, mind.decide(state));
    if (state.phase === 'dying') return undefined;
    if (state.rush) continue;
    if (fruitLeft > 0 && state.fruitLeft === 0) gained += fruitLeft > 1 ? FRUIT : -FRUIT;
    if (state.ghostsEaten > ghostsEaten) gained += (state.ghostsEaten - ghostsEaten) * (GHOST + state.frightLeft / 2);
    if (state.foodLeft === foodLeft) continue;
    if (state.maze.food[state.pacman.tile] !== ENERGIZER_FOOD || levelRules(state.level).fright === 0)
      gained += dotWorth(state);
    else {
      const isSure =
        (wanted === 0 || nearestPrey(from.state) === NOWHERE) && isSureCatch(state, wanted, mind, imagination, random);
      gained += isSure || wanted === 0 ? ENERGIZER : -ENERGIZER;
    }
  }
  if (state.rush) gained += (rushWorth(state) - rushWorth(from.state)) * (1 + state.rush.timeLeft / 10000);
  const move = { before: from.move, direction, tile: state.pacman.tile, expected: signature(state) };
  // A little chance breaks ties, so that a search that has failed does not fail the same way again.
  return { state, mind, move, gained, worth: gained + promise(state) + fraction(random) / 4 };
}
