import { DIRECTION_NAMES, DX, DY, NONE } from '../../../src/engine/command.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { classicMaze } from '../../../src/games/pacman/rules/classic-maze.ts';
import { NOWHERE } from '../../../src/games/pacman/rules/maze.ts';
import { createOn } from '../../../src/games/pacman/rules/state.ts';

export const way = (name) => DIRECTION_NAMES.indexOf(name);

/** A level in play, with the ghosts asleep in the house until they are placed. */
export function position({ maze = classicMaze(), level = 1, ...rest } = {}) {
  const state = { ...createOn(maze, 1, { level, lives: 3 }), phase: 'play', hungryTicks: -1e6, ...rest };
  for (const ghost of state.ghosts) Object.assign(ghost, { mode: 'house', tile: NOWHERE, y: 116, dots: -1e6 });
  return state;
}

export function placePacman(state, [x, y], heading) {
  return Object.assign(state.pacman, {
    x: 8 * x + 4,
    y: 8 * y + 4,
    tile: state.maze.tileAt(x, y),
    heading: way(heading),
    wanted: NONE,
  });
}

/** One pixel short of the tile's centre, and about to move. */
export function placeGhost(state, index, [x, y], arriving, rest = {}) {
  const heading = way(arriving);
  const tile = state.maze.tileAt(x, y);
  const at = { x: 8 * x + 4 - DX[heading], y: 8 * y + 4 - DY[heading], tile, next: tile };
  return Object.assign(state.ghosts[index], { ...at, heading, credit: 15, mode: 'roaming', ...rest });
}

/** Out of everyone's way and standing still. */
export function hidePacman(state) {
  Object.assign(state.pacman, { tile: state.maze.tileAt(0, 14), x: 4, y: 116, stall: 1e9 });
  return state;
}

export function run(state, ticks, commands = [NONE, NONE]) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) pacman.rules.step(state, { commands }, events);
  return events;
}

export function ticksUntil(state, done, commands = undefined) {
  let ticks = 0;
  for (; !done() && ticks < 70_000; ticks++) run(state, 1, commands);
  return ticks;
}
