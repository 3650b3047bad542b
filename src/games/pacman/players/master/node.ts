// A node of the search, and how it branches: Pac-Man holds one direction for a few ticks, and then chooses again.
import { DIRECTIONS, type Direction, NONE } from '../../../../engine/command.ts';
import { fraction } from '../../../../engine/random.ts';
import { NOWHERE, type Tile } from '../../rules/maze.ts';
import { isPlaying, type PacmanState } from '../../rules/state.ts';
import { isSureCatch } from './chase.ts';
import { ENERGIZER, estimate, gain, isGathering } from './evaluation.ts';
import type { GhostPolicy } from './models.ts';
import { copyForSearch, MOVE_TICKS, type Simulator, signature } from './simulator.ts';

/** Moves form a tree. They hold no states, so a long plan takes little memory. */
export interface PlannedMove {
  before: PlannedMove | undefined;
  direction: Direction;
  /** Where it leaves Pac-Man, and the signature of the state that is predicted there. */
  tile: Tile;
  expected: number;
}

export interface SearchNode {
  state: PacmanState;
  policy: GhostPolicy;
  move: PlannedMove;
  gained: number;
  worth: number;
  /** The level ends here, or a sure chase begins, so there is no need to look further. */
  isGoal: boolean;
}

export function rootNode(state: PacmanState, policy: GhostPolicy): SearchNode {
  const move = { before: undefined, direction: NONE, tile: state.pacman.tile, expected: signature(state) } as const;
  return { state: copyForSearch(state), policy: policy.copy(), move, gained: 0, worth: 0, isGoal: false };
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

/** The node one move later, unless he dies in it. An energizer has to bring `wanted` ghosts. */
export function extend(
  from: SearchNode,
  direction: Direction,
  wanted: number,
  simulator: Simulator,
): SearchNode | undefined {
  const state = copyForSearch(from.state);
  const policy = from.policy.copy();
  let { gained } = from;
  let isGoal = false;
  for (let tick = 0; tick < MOVE_TICKS && !isGoal; tick++) {
    const { frightLeft } = state;
    simulator.step(state, direction, policy.decide(state));
    if (state.phase === 'dying') return undefined;
    isGoal = !isPlaying(state);
    if (state.frightLeft > frightLeft && isGathering(from.state, wanted)) {
      // A chase would cut short a fright that is still on, and leave no time for a fruit that waits.
      const isSure = frightLeft === 0 && state.fruitLeft === 0 && isSureCatch(state, wanted, policy, simulator);
      gained += isSure ? ENERGIZER : -ENERGIZER;
      isGoal ||= isSure;
    }
  }
  gained += gain(from.state, state, wanted);
  // A little chance breaks ties, so that a search that has failed does not fail the same way again.
  const worth = gained + estimate(state, wanted) + fraction(simulator.random) / 4;
  const move = { before: from.move, direction, tile: state.pacman.tile, expected: signature(state) };
  return { state, policy, move, gained, worth, isGoal };
}
