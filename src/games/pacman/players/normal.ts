// The yardstick for ghosts. Tuning it would move every figure that is measured with it.

import { cheapest } from '../../../engine/cheapest.ts';
import type { Command } from '../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../engine/controller.ts';
import type { Random } from '../../../engine/random.ts';
import { TILE } from '../rules/maze.ts';
import { pixelsToNext } from '../rules/movement.ts';
import { isDangerous, isEdible, type PacmanState } from '../rules/state.ts';
import { easy } from './easy.ts';
import { type Choice, cheapestByChance, simplePlayer, stepToward, towardFood, wantsFruit } from './simple.ts';

const CHASE_TILES = 12;
const AMBUSH_TILES = 2.5;
/** Against the clock, he waits only for a ghost that is this near. */
const WORTH_WAITING_TILES = 8;
/**
 * How long he goes without a point or a death. The first time is longer than classic ghosts take to find him, which in
 * some mazes is most of a minute.
 */
const PATIENCE_TICKS = { first: 5400, later: 600 };

type Aim = (state: PacmanState, random: Random) => Choice | undefined;

const chase: Aim = ({ maze, pacman: { tile }, ghosts }, random) => {
  const distances = maze.paths.distancesFrom(tile);
  const prey = ghosts.filter((ghost) => isEdible(ghost) && distances[ghost.tile] <= CHASE_TILES);
  if (prey.length === 0) return undefined;
  const goal = cheapest(prey, (ghost) => distances[ghost.tile]).tile;
  return { direction: stepToward(maze, tile, goal, maze.exits[tile], random), goal, label: 'chase' };
};

const ambush: Aim = ({ maze, pacman: { tile }, ghosts, food, rush }, random) => {
  const left = maze.energizers.filter((energizer) => food[energizer]);
  if (left.length === 0 || !ghosts.every(isDangerous)) return undefined;
  const distances = maze.paths.distancesFrom(tile);
  if (rush && ghosts.every((ghost) => distances[ghost.next] > WORTH_WAITING_TILES)) return undefined;
  const goal = cheapestByChance(left, (energizer) => distances[energizer], random);
  const pressed = ghosts.some((ghost) => distances[ghost.next] + pixelsToNext(ghost) / TILE <= AMBUSH_TILES);
  const away = maze.exits[tile].find((exit) => maze.neighbour(tile, exit) !== goal);
  if (pressed || distances[goal] > 1 || !away)
    return { direction: stepToward(maze, tile, goal, maze.exits[tile], random), goal, label: 'ambush' };
  return { direction: away, goal, label: 'hover' };
};

const eat: Aim = (state, random) => towardFood(state, state.maze.exits[state.pacman.tile], random);

const patient = simplePlayer('ai-normal', 'Waits by energizers, and hunts frightened ghosts', {
  watchesGhosts: true,
  choose: (state, random) => {
    const { maze } = state;
    const { tile } = state.pacman;
    const hunters = state.ghosts.filter(isDangerous);
    for (const aim of wantsFruit(state) ? [chase, eat, ambush] : [chase, ambush, eat]) {
      const choice = aim(state, random);
      if (!choice) continue;
      const fromStep = maze.paths.distancesFrom(maze.neighbour(tile, choice.direction));
      if (hunters.every(({ next }) => fromStep[next] > 1)) return choice;
    }
    const fromNearest = maze.paths.distancesFrom(
      cheapest(hunters, (ghost) => maze.paths.distancesFrom(tile)[ghost.tile]).tile,
    );
    return {
      direction: cheapestByChance(maze.exits[tile], (exit) => -fromNearest[maze.neighbour(tile, exit)], random),
      label: 'flee',
    };
  },
});

/** Plays as ai-easy while nothing happens, or ghosts could keep his score low by staying away. */
class Normal implements Controller<PacmanState> {
  private readonly usual: Controller<PacmanState>;
  private readonly impatient: Controller<PacmanState>;
  private playing: Controller<PacmanState>;
  private patience: number = PATIENCE_TICKS.first;
  private score = -1;
  /** The tick of his last point or death. */
  private since = 0;

  constructor(random: Random, seat: number) {
    this.usual = this.playing = patient.create(random, seat);
    this.impatient = easy.create(random, seat);
  }

  decide(state: PacmanState): Command {
    if (state.score !== this.score || state.phase === 'dying') this.since = state.ticks;
    this.score = state.score;
    this.playing = state.ticks - this.since < this.patience ? this.usual : this.impatient;
    if (this.playing === this.impatient) this.patience = PATIENCE_TICKS.later;
    return this.playing.decide(state);
  }

  explain(state: PacmanState): Intent[] {
    return this.playing.explain?.(state) ?? [];
  }
}

export const normal: Strategy<PacmanState> = { ...patient, create: (random, seat) => new Normal(random, seat) };
