// A rollout: Pac-Man follows a plan and then a default policy, against a model of the ghosts.
import { type Direction, NONE } from '../../../engine/command.ts';
import type { Controller } from '../../../engine/controller.ts';
import { fraction, type Random } from '../../../engine/random.ts';
import { ENERGIZER, NOWHERE, type Tile } from '../rules/maze.ts';
import { halvesWorth } from '../rules/rush.ts';
import { clone, isDangerous, isEdible, type PacmanState } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import { nearestFood } from './simple.ts';

export interface Rollout {
  /** One for each tile that he enters, the present one first. */
  moves: Direction[];
  worth: number;
  survives: boolean;
}

const HORIZON_TICKS = 200;
/** Points now are worth more than the same points later, which keeps him from dawdling. */
const DISCOUNT = 0.994;
const DEATH = 100_000;
const LEVEL_WORTH = 600;
/** What an energizer should earn in ghosts before it is worth using up. A rush leaves no time to wait. */
const ENERGIZER_COST = 250;

/** Whether he gets to the far end of a corridor before any ghost can. */
function isSafe({ maze, pacman, ghosts }: PacmanState, exit: Direction): boolean {
  const tiles = maze.paths.corridor(pacman.tile, exit);
  const end = tiles[tiles.length - 1];
  for (const ghost of ghosts) {
    if (!isDangerous(ghost)) continue;
    const reach = maze.paths.reachOf(ghost);
    if (reach[end] < tiles.length || reach[tiles[0]] < tiles.length) return false;
  }
  return true;
}

/** The best thing to head for: a ghost that he can catch, the fruit, or a dot. */
function targetOf({ maze, pacman, ghosts, food, fruitLeft, frightLeft }: PacmanState): Tile {
  const distances = maze.paths.distancesFrom(pacman.tile);
  let prey = NOWHERE;
  for (const ghost of ghosts) {
    const catchable = isEdible(ghost) && 6 * distances[ghost.next] < frightLeft;
    if (catchable && (prey === NOWHERE || distances[ghost.next] < distances[prey])) prey = ghost.next;
  }
  if (prey !== NOWHERE) return prey;
  return fruitLeft > 0 ? maze.fruitTiles[0] : nearestFood(maze, food, pacman.tile);
}

function defaultPolicy(state: PacmanState, exits: readonly Direction[], random: Random): Direction {
  if (exits.length === 1) return exits[0];
  const { maze } = state;
  const { tile } = state.pacman;
  const toTarget = maze.paths.distancesFrom(targetOf(state));
  let best: Direction = NONE;
  let highest = -1;
  for (const exit of exits) {
    const appeal =
      fraction(random) +
      (toTarget[maze.neighbour(tile, exit)] < toTarget[tile] ? 0.4 : 0) +
      (isSafe(state, exit) ? 0.5 : 0);
    if (appeal <= highest) continue;
    best = exit;
    highest = appeal;
  }
  return best;
}

/** Plays `start`, then any way on, even back, if `swerves`, and then the default policy to the horizon. */
export function rollOut(
  now: PacmanState,
  start: Direction[],
  swerves: boolean,
  ghosts: Controller<PacmanState>,
  random: Random,
): Rollout {
  const state = clone(now);
  // The match's own random numbers would give away what is to come.
  state.random = random;
  const { maze, pacman } = state;
  const commands = [NONE, NONE];
  const input = { commands, waiting: false };
  const moves: Direction[] = [];
  let tile = NOWHERE;
  let worth = 0;
  let weight = 1;
  for (let tick = 0; tick < HORIZON_TICKS; tick++) {
    if (pacman.tile !== tile) {
      tile = pacman.tile;
      const planned = moves.length < start.length && maze.neighbour(tile, start[moves.length]) !== NOWHERE;
      const exits = swerves && moves.length === start.length ? maze.exits[tile] : maze.onward(tile, pacman.heading);
      commands[0] = planned ? start[moves.length] : defaultPolicy(state, exits, random);
      moves.push(commands[0] as Direction);
      if (state.food[maze.neighbour(tile, commands[0] as Direction)] === ENERGIZER && state.level < 17 && !state.rush)
        worth -= weight * ENERGIZER_COST;
    }
    const before = state.score + halvesWorth(state.rush);
    commands[1] = ghosts.decide(state);
    step(state, input);
    worth += weight * (state.score + halvesWorth(state.rush) - before);
    weight *= DISCOUNT;
    if (state.phase === 'dying') return { moves, worth: worth - DEATH * (1 + weight), survives: false };
    if (state.phase === 'cleared') return { moves, worth: worth + weight * LEVEL_WORTH, survives: true };
    if (state.phase === 'over') return { moves, worth, survives: true };
  }
  const hasWayOut = maze.exits[pacman.tile].some((exit) => isSafe(state, exit));
  return {
    moves,
    worth: worth - maze.paths.distancesFrom(pacman.tile)[targetOf(state)] * 2 - (hasWayOut ? 0 : 60),
    survives: true,
  };
}
