// The chase after an energizer: Pac-Man always runs at the nearest ghost. That is cheap to simulate, so it is tried
// many times before he eats the energizer, and the real chase then follows the same rule.

import { cheapest } from '../../../../engine/cheapest.ts';
import type { Direction } from '../../../../engine/command.ts';
import type { Controller } from '../../../../engine/controller.ts';
import { TICKS_PER_SECOND } from '../../../../engine/rules.ts';
import { NOWHERE, type Tile } from '../../rules/maze.ts';
import { isEdible, isPlaying, type PacmanState } from '../../rules/state.ts';
import type { GhostPolicy } from './models.ts';
import { copyForSearch, type Simulator } from './simulator.ts';

/** Against ghosts that turn at random: the trials before he eats an energizer, and those on each tile of the chase. */
const TRIALS_BEFORE = 100;
const TRIALS_DURING = 6;
/** The trials for one energizer stop after this many steps. */
const TRIAL_STEPS = 4000;

type ChaseResult = 'caught' | 'escaped' | 'died';

/** The ghosts that are near enough to be worth trying for. */
function countInReach({ maze, pacman, ghosts, frightLeft }: PacmanState): number {
  const distances = maze.paths.distancesFrom(pacman.tile);
  let count = 0;
  for (const ghost of ghosts) if (isEdible(ghost) && distances[ghost.tile] <= 3 + frightLeft / 6) count++;
  return count;
}

export function nearestPrey({ maze, pacman, ghosts }: PacmanState): Tile {
  const distances = maze.paths.distancesFrom(pacman.tile);
  let prey = NOWHERE;
  for (const ghost of ghosts)
    if (isEdible(ghost) && (prey === NOWHERE || distances[ghost.tile] < distances[prey])) prey = ghost.tile;
  return prey;
}

/** Only while there is prey. */
function wayToPrey(state: PacmanState): Direction {
  const { maze, pacman } = state;
  const distances = maze.paths.distancesFrom(nearestPrey(state));
  return cheapest(maze.exits[pacman.tile], (exit) => distances[maze.neighbour(pacman.tile, exit)]);
}

/** Chases until `wanted` ghosts have been eaten in this fright. */
function trial(start: PacmanState, wanted: number, ghosts: Controller<PacmanState>, simulator: Simulator): ChaseResult {
  const state = copyForSearch(start);
  while (state.ghostsEaten < wanted) {
    // To run into another energizer would waste it, and to eat the last dot would end the chase.
    if (state.ghostsEaten + countInReach(state) < wanted || state.frightLeft > start.frightLeft) return 'escaped';
    simulator.step(state, wayToPrey(state), ghosts.decide(state));
    if (!isPlaying(state)) return state.phase === 'dying' ? 'died' : 'escaped';
  }
  return 'caught';
}

/** Whether every trial from the start of this fright catches `wanted` ghosts. */
export function isSureCatch(state: PacmanState, wanted: number, policy: GhostPolicy, simulator: Simulator): boolean {
  if (countInReach(state) < wanted) return false;
  const { byChance } = simulator;
  if (!byChance) return trial(state, wanted, policy.copy(), simulator) === 'caught';
  // Few trials of a long fright fit in the steps, so they have to end with time to spare.
  const hurried = copyForSearch(state);
  hurried.frightLeft -= Math.floor((state.frightLeft - TICKS_PER_SECOND) / 3);
  const enough = simulator.stepsLeft - TRIAL_STEPS;
  for (let count = 0; count < TRIALS_BEFORE && simulator.stepsLeft > enough; count++)
    if (trial(hurried, wanted, byChance, simulator) !== 'caught') return false;
  return true;
}

/** The real chase. It goes on while some trial catches one more ghost, and none ends in his death. */
export class Chase {
  private triedOn = NOWHERE;
  private gaveUp = false;

  constructor(
    private readonly policy: GhostPolicy,
    private readonly simulator: Simulator,
  ) {}

  /** Nothing if there is no chase. A rush has none: there the search weighs ghosts against time. */
  follow(state: PacmanState): Direction | undefined {
    if (state.rush || nearestPrey(state) === NOWHERE) {
      this.triedOn = NOWHERE;
      this.gaveUp = false;
      return undefined;
    }
    if (!this.gaveUp && state.pacman.tile !== this.triedOn) this.gaveUp = !this.isWorthIt(state);
    this.triedOn = state.pacman.tile;
    return this.gaveUp ? undefined : wayToPrey(state);
  }

  private isWorthIt(state: PacmanState): boolean {
    const { simulator, policy } = this;
    const outcomes = Array.from({ length: simulator.byChance ? TRIALS_DURING : 1 }, () =>
      trial(state, state.ghostsEaten + 1, simulator.byChance ?? policy.copy(), simulator),
    );
    return outcomes.includes('caught') && !outcomes.includes('died');
  }
}
