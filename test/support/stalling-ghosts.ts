// Ghosts that try to keep Pac-Man's score low without hunting him.

import { cheapest } from '../../src/engine/cheapest.ts';
import { NONE } from '../../src/engine/command.ts';
import { commandGhosts, exitOnPathTo } from '../../src/games/pacman/ghosts/chooser.ts';
import { legalExits } from '../../src/games/pacman/rules/movement.ts';

/** Takes the way that brings its distance from him nearest to `tiles`. */
const keep =
  (tiles) =>
  ({ maze, pacman }, ghost) => {
    const distances = maze.paths.distancesFrom(pacman.tile);
    const wanted = ghost.frightened ? 1000 : tiles;
    return cheapest(legalExits(maze, ghost), (exit) => Math.abs(distances[maze.neighbour(ghost.next, exit)] - wanted));
  };

const flee = keep(1000);

/** Circles the tile that `place` gives, and flees while it gives none. */
const guard = (place) => (state, ghost, index) => {
  const tile = ghost.frightened ? undefined : place(state, index);
  return tile === undefined ? flee(state, ghost) : exitOnPathTo(state.maze, ghost, tile);
};

const foodIn = ({ food }) => [...food.keys()].filter((tile) => food[tile]);

/** Each ghost circles another of the last dots. */
const share = (dots) =>
  guard((state, index) => (state.foodLeft <= dots ? foodIn(state)[(index * state.foodLeft) >> 2] : undefined));

const CHOOSERS = {
  flee,
  idle: () => NONE,
  'keep 4 tiles away': keep(4),
  'keep 6 tiles away': keep(6),
  'keep 10 tiles away': keep(10),
  'sit on the last 20 dots': guard((state) => (state.foodLeft <= 20 ? foodIn(state)[0] : undefined)),
  'share the last 4 dots': share(4),
  'share the last 20 dots': share(20),
  'share the last 60 dots': share(60),
  'share the last 120 dots': share(120),
  'sit on the first dot': guard((state) => foodIn(state)[0]),
  'guard an energizer': guard(({ maze, food }) => maze.energizers.find((tile) => food[tile])),
  'guard the last energizer': guard(({ maze, food }) => {
    const left = maze.energizers.filter((tile) => food[tile]);
    return left.length === 1 ? left[0] : undefined;
  }),
  'stay in the top corner': guard(() => 0),
  'stay in the bottom corner': guard(({ maze }) => maze.tiles.length - 1),
};

export const STALLING_GHOSTS = Object.entries(CHOOSERS).map(([name, choose]) => ({
  name,
  summary: name,
  create: () => ({ decide: (state) => commandGhosts(state, choose) }),
}));
