// The named mazes and the random ones.
import { expect, it } from 'vitest';
import { pacman } from '../../../src/games/pacman/index.ts';
import { MAZE_OPTION, mazeFor } from '../../../src/games/pacman/mazes/index.ts';
import { NAMED_MAZES } from '../../../src/games/pacman/mazes/named.ts';
import { classicMaze } from '../../../src/games/pacman/rules/classic-maze.ts';
import { Maze } from '../../../src/games/pacman/rules/maze.ts';
import { matchOf } from '../../support/games.ts';
import { flawsOf } from './maze-standards.ts';

const names = NAMED_MAZES.map(({ name }) => name);
const withDotAt = (x, y) =>
  classicMaze().rows.map((row, at) => (at === y ? `${row.slice(0, x)}.${row.slice(x + 1)}` : row));

it('holds mazes to standards that the classic one meets, and a damaged one does not', () => {
  expect(flawsOf(classicMaze())).toEqual([]);
  expect(flawsOf(new Maze(withDotAt(3, 2)))).toEqual(['not mirrored', 'a dead end', 'a thin wall']);
  expect(flawsOf(new Maze(withDotAt(2, 2)))).toContain('an open area');
});

it.each(names)('%s meets the standards, and is built once', (name) => {
  expect(flawsOf(mazeFor(name, 1))).toEqual([]);
  expect(mazeFor(name, 2)).toBe(mazeFor(name, 1));
});

it('gives each word a maze of its own and a short line', () => {
  const { words, about } = MAZE_OPTION;
  expect(new Set(words.map((word) => mazeFor(word, 1).rows.join())).size).toBe(6);
  for (const word of words) expect(about[word]).toMatch(/^.{10,50}$/);
});

it('makes a different maze that meets the standards from each seed', () => {
  const mazes = Array.from({ length: 80 }, (_, seed) => mazeFor('random', seed * 54_000_000));
  expect(mazes.flatMap(flawsOf)).toEqual([]);
  expect(new Set(mazes.map(({ rows }) => rows.join())).size).toBe(80);
  expect(new Set(mazes.map(({ tunnelRows }) => tunnelRows.join())).size).toBeGreaterThan(10);
});

it("makes the same maze from the same seed, and leaves the match's stream alone", () => {
  const { state } = matchOf(pacman, [], 7, { maze: 'random' });
  expect(state.maze.rows).toEqual(mazeFor('random', 7).rows);
  expect(state.random).toEqual(matchOf(pacman, [], 7).state.random);
});

it('shares the maze of a file between matches, but does not keep every one', () => {
  const first = mazeFor([...classicMaze().rows], 1);
  expect(mazeFor([...classicMaze().rows], 2)).toBe(first);
  for (let x = 2; x < 26; x++) mazeFor(withDotAt(x, 2), 1);
  expect(mazeFor(classicMaze().rows, 1)).not.toBe(first);
});
