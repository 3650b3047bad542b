// Most of Pac-Man's AIs are a Heuristic: a rule that picks a way on each new tile, with no look ahead. This file runs
// such a rule, and has the helpers that they share. hard.ts plays rollouts instead, and master/ runs a beam search.

import { cheapest } from '../../../engine/cheapest.ts';
import { type Direction, NONE } from '../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../engine/controller.ts';
import { fraction, type Random } from '../../../engine/random.ts';
import { type Maze, NOWHERE, type Tile } from '../rules/maze.ts';
import { isDangerous, type PacmanState, placesKey } from '../rules/state.ts';

export interface Choice {
  direction: Direction;
  label: string;
  goal?: Tile;
}

export interface Heuristic {
  /** `arrived` is true on a new tile. Returning nothing keeps the last choice. */
  choose(state: PacmanState, random: Random, arrived: boolean): Choice | undefined;
  /** Also choose again whenever a ghost has moved on a tile. */
  watchesGhosts?: boolean;
}

class SimplePlayer implements Controller<PacmanState> {
  private choice: Choice | undefined;
  private tile = NOWHERE;
  private ghosts = 0;

  constructor(
    private readonly heuristic: Heuristic,
    private readonly random: Random,
  ) {}

  decide(state: PacmanState): Direction {
    const arrived = state.pacman.tile !== this.tile || state.phase === 'ready';
    const ghosts = this.heuristic.watchesGhosts ? placesKey(state) : 0;
    if (arrived || ghosts !== this.ghosts)
      this.choice = this.heuristic.choose(state, this.random, arrived) ?? this.choice;
    this.tile = state.pacman.tile;
    this.ghosts = ghosts;
    return this.choice?.direction ?? NONE;
  }

  explain({ maze }: PacmanState): Intent[] {
    if (!this.choice) return [];
    const { direction, label, goal } = this.choice;
    const first = maze.neighbour(this.tile, direction);
    const path =
      goal === undefined ? maze.paths.corridor(this.tile, direction) : [first, ...maze.paths.between(first, goal)];
    return [{ piece: 0, label, path: path.map((tile) => maze.tiles[tile]) }];
  }
}

export function simplePlayer(name: string, summary: string, heuristic: Heuristic): Strategy<PacmanState> {
  return { name, summary, create: (random) => new SimplePlayer(heuristic, random) };
}

/** Like `cheapest`, with ties between whole costs broken by chance. */
export function cheapestByChance<T>(items: readonly T[], cost: (item: T) => number, random: Random): T {
  return cheapest(items, (item) => cost(item) + fraction(random));
}

export function stepToward(maze: Maze, from: Tile, goal: Tile, exits: readonly Direction[], random: Random): Direction {
  const distances = maze.paths.distancesFrom(goal);
  return cheapestByChance(exits, (exit) => distances[maze.neighbour(from, exit)], random);
}

export function nearestFood(maze: Maze, food: Uint8Array, from: Tile): Tile {
  const tiles = maze.paths.nearestFirst(from);
  for (let at = 0; at < tiles.length; at++) if (food[tiles[at]]) return tiles[at];
  return from;
}

/** In a rush the fruit is what brings more dots. */
export function wantsFruit({ rush, fruitLeft }: PacmanState): boolean {
  return rush !== undefined && fruitLeft > 0;
}

function nearestFruit(maze: Maze, from: Tile): Tile {
  return cheapest(maze.fruitTiles, (tile) => maze.paths.distancesFrom(from)[tile]);
}

/** Of `exits`, the one after which a dot is nearest, or the fruit if he wants that. */
export function towardFood(state: PacmanState, exits: readonly Direction[], random: Random): Choice {
  const { maze, pacman, food } = state;
  const fruit = wantsFruit(state);
  const options = exits.map((direction) => {
    const first = maze.neighbour(pacman.tile, direction);
    const goal = fruit ? nearestFruit(maze, first) : nearestFood(maze, food, first);
    return { direction, goal, label: fruit ? 'fruit' : 'eat', distance: maze.paths.distancesFrom(first)[goal] };
  });
  return cheapestByChance(options, ({ distance }) => distance, random);
}

export function seesGhost({ maze, pacman, ghosts }: PacmanState, direction: Direction): boolean {
  let tile = maze.neighbour(pacman.tile, direction);
  // Along a tunnel's row without a wall, he sees round to his own back.
  for (; tile !== NOWHERE && tile !== pacman.tile; tile = maze.neighbour(tile, direction)) {
    for (const ghost of ghosts) if (ghost.tile === tile && isDangerous(ghost)) return true;
  }
  return false;
}

/** Those of `exits` with no ghost in a straight line; all of them if each has one. */
export function clearExits(state: PacmanState, exits: readonly Direction[]): readonly Direction[] {
  const clear = exits.filter((exit) => !seesGhost(state, exit));
  return clear.length > 0 ? clear : exits;
}
