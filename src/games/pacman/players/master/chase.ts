// Is an energizer well spent? Plays out the chase that follows it, several times where chance has a say.
import type { Direction } from '../../../../engine/command.ts';
import type { Controller } from '../../../../engine/controller.ts';
import type { Random } from '../../../../engine/random.ts';
import { cheapest } from '../../cheapest.ts';
import { classic } from '../../ghosts/classic.ts';
import { NOWHERE, type Tile } from '../../rules/maze.ts';
import { isEdible, type PacmanState } from '../../rules/state.ts';
import { type Imagination, imagine, isPlaying } from './imagination.ts';
import type { Mind } from './models.ts';
import { T } from './tune.ts';

const SAMPLES = T('SAMPLES', 10);

/** The ghosts that are near enough to be worth trying for. */
function countInReach({ maze, pacman, ghosts, frightLeft }: PacmanState): number {
  const distances = maze.paths.distancesFrom(pacman.tile);
  let count = 0;
  for (const ghost of ghosts) if (isEdible(ghost) && distances[ghost.tile] <= 4 + frightLeft / 10) count++;
  return count;
}

export function nearestPrey({ maze, pacman, ghosts }: PacmanState): Tile {
  const distances = maze.paths.distancesFrom(pacman.tile);
  let prey = NOWHERE;
  for (const ghost of ghosts)
    if (isEdible(ghost) && (prey === NOWHERE || distances[ghost.tile] < distances[prey])) prey = ghost.tile;
  return prey;
}

function wayTo({ maze, pacman }: PacmanState, goal: Tile): Direction {
  const distances = maze.paths.distancesFrom(goal);
  return cheapest(maze.exits[pacman.tile], (exit) => distances[maze.neighbour(pacman.tile, exit)]);
}

/** He always runs at the nearest ghost. */
function catches(
  start: PacmanState,
  wanted: number,
  ghosts: Controller<PacmanState>,
  imagination: Imagination,
): boolean {
  const state = imagine(start);
  while (isPlaying(state) && state.ghostsEaten < wanted) {
    if (state.ghostsEaten + countInReach(state) < wanted) return false;
    imagination.step(state, wayTo(state, nearestPrey(state)), ghosts.decide(state));
  }
  return isPlaying(state);
}

/** Whether he catches `wanted` ghosts in every chase that he tries from here. */
export function isSureCatch(
  state: PacmanState,
  wanted: number,
  mind: Mind,
  imagination: Imagination,
  random: Random,
): boolean {
  if (state.ghostsEaten + countInReach(state) < wanted || !catches(state, wanted, mind.copy(), imagination))
    return false;
  if (!imagination.model.panics) return true;
  const panicking = classic.create(random, 1);
  for (let sample = 0; sample < SAMPLES; sample++) if (!catches(state, wanted, panicking, imagination)) return false;
  return true;
}
