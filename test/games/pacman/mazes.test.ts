// The game on mazes other than the arcade's.
import { describe, expect, it } from 'vitest';
import { DIRECTION_NAMES, LEFT, OPPOSITE, RIGHT, UP } from '../../../src/engine/command.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { Maze, NOWHERE } from '../../../src/games/pacman/rules/maze.ts';
import { createOn } from '../../../src/games/pacman/rules/state.ts';
import { steerPacman } from '../../../src/games/pacman/steering.ts';
import { matchOf, picture } from '../../support/games.ts';
import { placeGhost, placePacman, position, run, ticksUntil } from './position.ts';

const WALL = '#'.repeat(28);

/** Row 8 is a tunnel without any wall, row 26 has dead ends, and the dots in row 1 are out of reach. */
const maze = new Maze([
  WALL,
  '#....                      #',
  WALL,
  WALL,
  WALL,
  '######o..............o######',
  '######.##############.######',
  '######.##############.######',
  '      ................      ',
  '######.#####  #######.######',
  '######.##############.######',
  '######.##          ##.######',
  '######.## ###--### ##.######',
  '######.## #      # ##.######',
  '######... #      # ...######',
  '######.## #      # ##.######',
  '######.## ######## ##.######',
  '######.##          ##.######',
  '######.## ######## ##.######',
  '######.## ######## ##.######',
  '      ....########....      ',
  '#########.########.#########',
  '#########.########.#########',
  '#########....  ....#########',
  '#########.########.#########',
  '#########.########.#########',
  '#######.o..........o.#######',
  WALL,
  WALL,
  WALL,
  WALL,
]);
const game = { ...pacman, rules: { ...pacman.rules, create: (seed, options) => createOn(maze, seed, options) } };
const [players, packs] = pacman.controllers.map(({ strategies }) => strategies.map(({ name }) => name));

/** He is off the board, so that a ghost can go anywhere. */
function withoutPacman() {
  const state = position({ maze });
  Object.assign(state.pacman, { tile: maze.tiles.length, stall: 1e9 });
  return state;
}

it('finds the tiles, food and tunnels that can be reached', () => {
  expect([maze.tiles.length, maze.foodCount, maze.energizers.length]).toEqual([162, 100, 4]);
  expect([maze.tunnelRows, maze.noUpTiles, maze.tileAt(1, 1)]).toEqual([[8, 20], [], NOWHERE]);
});

describe.each(packs)('against %s ghosts', (pack) => {
  it.each(players)('%s plays, and nobody leaves the corridors', (player) => {
    for (const seed of [1, 2]) {
      const match = matchOf(game, [player, pack], seed);
      const { state } = match;
      const visited = new Set();
      while (match.ticks < 2000 && !match.over) {
        match.step();
        for (const controller of match.controllers) controller.explain(state);
        for (const { x, y, mode } of [state.pacman, ...state.ghosts]) {
          if (!mode || mode === 'roaming') visited.add(maze.tileAt(x >> 3, y >> 3));
        }
      }
      expect(visited).not.toContain(NOWHERE);
      expect(visited.size).toBeGreaterThan(30);
      expect(state.score).toBeGreaterThan(0);
    }
  });
});

it('has ai-hard clear a level, with two fruits on the way, and fills the maze again', () => {
  const match = matchOf(game, ['ai-hard', 'classic']);
  const { state } = match;
  const fruitAt = [];
  while (state.level === 1 && match.ticks < 10_000) {
    const before = state.fruitLeft;
    match.step();
    if (state.fruitLeft > before) fruitAt.push(maze.foodCount - state.foodLeft);
  }
  expect([state.level, state.foodLeft, state.food, fruitAt]).toEqual([2, 100, maze.food, [29, 70]]);
});

it.each([
  [[5, 8], 'left', 8],
  [[22, 8], 'right', 8],
  [[2, 20], 'left', 8],
  [[6, 8], 'right', 15],
  [[21, 8], 'left', 15],
  [[7, 14], 'right', 15],
])('moves a ghost at %j going %s by %d pixels in 16 ticks', (tile, heading, pixels) => {
  const state = withoutPacman();
  const ghost = placeGhost(state, 0, tile, heading, { credit: 0 });
  const from = ghost.x;
  run(state, 16);
  expect(Math.abs(ghost.x - from)).toBe(pixels);
});

it('gets eyes home from anywhere, though aiming at the door would circle in rows 8 and 9', () => {
  for (const [tile, { x, y }] of maze.tiles.entries()) {
    for (const exit of maze.exits[tile]) {
      const state = withoutPacman();
      const ghost = placeGhost(state, 2, [x, y], DIRECTION_NAMES[OPPOSITE[exit]], { mode: 'eyes' });
      expect(ticksUntil(state, () => ghost.mode === 'roaming')).toBeLessThan(500);
    }
  }
});

it('drops a turn that never comes along a row without a wall', () => {
  const ring = new Maze(maze.rows.map((row, y) => (y === 7 ? WALL : row)));
  const state = position({ maze: ring });
  placePacman(state, [10, 8], 'right');
  const steering = steerPacman();
  steering.press({ direction: UP, time: 0 });
  steering.press({ direction: RIGHT, time: 1 });
  expect(steering.decide(state)).toBe(RIGHT);
});

it('measures ways of more than 255 tiles', () => {
  const rows = Array.from({ length: 31 }, (_, y) => {
    if (y === 0 || y === 30) return WALL;
    if (y % 2 === 1) return `#${'.'.repeat(26)}#`;
    return y % 4 === 0 ? `#.${'#'.repeat(26)}` : `${'#'.repeat(26)}.#`;
  });
  const snake = new Maze(rows);
  const last = snake.tiles.length - 1;
  expect([snake.paths.distancesFrom(0)[last], snake.paths.between(0, last).length]).toEqual([403, 403]);
  // There is no junction, so a ghost that faces away goes to the end and back.
  expect(snake.paths.huntsFrom(snake.tileAt(3, 1), LEFT)[last]).toBe(405);
  expect([...snake.paths.nearestFirst(1).slice(0, 4)]).toEqual([1, 0, 2, 3]);
});

it('tells bots of this maze', () => {
  const state = game.rules.create(1, { level: 1, lives: 3 });
  expect(pacman.observer.constants(state)).toMatchObject({ maze: maze.rows, noUpTiles: [] });
  expect(pacman.observer.observe(state, 0).food[26].trim()).toBe('.o..........o.');
});

it.each([
  [80, 24],
  [120, 50],
])('draws its own walls at %dx%d, after the classic ones', (width, height) => {
  const walls = (which) =>
    picture(pacman, matchOf(which, []).state, { width, height })
      .rows()
      .map((row) => row.replace(/[^-+|]/g, ' '));
  const classic = walls(pacman);
  expect(walls(game)).not.toEqual(classic);
  expect(walls(pacman)).toEqual(classic);
});
