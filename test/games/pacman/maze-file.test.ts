import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Failure } from '../../../src/base/errors.ts';
import { below, createRandom, pick } from '../../../src/engine/random.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { MAZE_FILE } from '../../../src/games/pacman/mazes/file.ts';
import { mazeFor } from '../../../src/games/pacman/mazes/index.ts';
import { classicMaze } from '../../../src/games/pacman/rules/classic-maze.ts';
import { houseGlyph, NOWHERE } from '../../../src/games/pacman/rules/maze.ts';
import { layoutFor, smallestWindow } from '../../../src/games/pacman/view/layout.ts';
import { COLOR, matchOf, PIXELS, PLAIN, picture } from '../../support/games.ts';
import { flawsOf } from './maze-standards.ts';

const { parse } = MAZE_FILE;
const { rows } = classicMaze();
const clean = rows.join('\n');

/** The classic maze with text written over it, at rows and columns that count from 1. */
function edited(...edits) {
  const lines = [...rows];
  for (const [row, column, text] of edits)
    lines[row - 1] = lines[row - 1].slice(0, column - 1) + text + lines[row - 1].slice(column - 1 + text.length);
  return lines.join('\n');
}

it.each([
  ['a last newline', `${clean}\n`],
  ['CRLF and a BOM', `\ufeff${rows.join('\r\n')}\r\n`],
  ['CR alone', rows.join('\r')],
  ['blank lines around it', `\n  \n${clean}\n\t\n\n`],
  ['spaces stripped', rows.map((row) => row.trimEnd()).join('\n')],
  ['stray spaces and tabs', rows.join('   \t\n')],
  ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
])('reads a file with %s like a clean one', (_, text) => {
  expect(parse(text)).toEqual(rows);
});

it.each([
  [' \n', 'it is empty'],
  [rows.slice(1).join('\n'), 'row 31, column 1: there are 30 rows'],
  [`${clean}\n#\n#`, 'row 32, column 1: there are 33 rows'],
  [edited([4, 29, '##']), 'row 4, column 29: this row has 30 characters'],
  [rows.map((row) => row.slice(2)).join('\n'), 'row 1, column 27: the longest row has only 26'],
  [edited([4, 2, 'O']), 'row 4, column 2: "O" is not part of a maze'],
  [`\n\n${edited([4, 2, '\t'])}`, 'row 4 (line 6), column 2: a tab is not'],
  [edited([2, 3, '\x1b[2J']), 'row 2, column 3: the character U+001B is not'],
  [edited([2, 3, '👻']), 'row 2, column 3: the character U+1F47B is not'],
  [edited([15, 13, '.']), "row 15, column 13: the ghosts' house cannot be moved or changed: here it has a space"],
  [edited([13, 14, '##']), "row 13, column 14: the ghosts' house cannot be moved or changed: here it has the door"],
  [edited([2, 3, '-']), "row 2, column 3: only the ghosts' house has a door"],
  [edited([24, 15, '#']), "row 24, column 15: a wall blocks Pac-Man's start"],
  [edited([12, 14, '#']), "row 12, column 14: a wall blocks the way out of the ghosts' house"],
  [edited([18, 15, '#']), "row 18, column 15: a wall blocks the fruit's place"],
  [edited([18, 13, '#  #']), "row 18, column 14: the fruit's place cannot be reached"],
  [edited([1, 5, ' ']), 'row 1, column 5: the maze is open at the top'],
  [edited([31, 5, '.']), 'row 31, column 5: the maze is open at the bottom'],
  [edited([15, 28, '#']), 'row 15, column 1: this tunnel has only one end. Put a wall here, or open column 28'],
  [edited([6, 28, ' ']), 'row 6, column 28: this tunnel has only one end. Put a wall here, or open column 1 '],
  [edited([12, 3, '.']), 'row 12, column 3: this dot cannot be reached'],
  [edited([3, 2, '#'], [5, 2, '#']), 'row 4, column 2: this energizer cannot be reached'],
  [clean.replace(/[.o]/g, ' '), 'row 24, column 14: there is nothing to eat'],
])('refuses wrong file %# with its place and cause', (text, message) => {
  expect(() => parse(text)).toThrow(Failure);
  expect(() => parse(text)).toThrow(message);
  expect(() => parse(text)).toThrow(/^[ -~]+$/);
});

it('lets ghosts turn up anywhere in the classic rows, when they come from a file', () => {
  expect(mazeFor(parse(clean), 1).noUpTiles).toEqual([]);
});

it('ships an example that is as good as our own', () => {
  expect(flawsOf(mazeFor(parse(readFileSync('docs/examples/maze.txt', 'utf8')), 1))).toEqual([]);
});

/** Walls by chance, from none to many: open fields, pillars, dead ends, and tunnels side by side. */
function scribble(random) {
  const walls = pick(random, [0, 10, 25, 38]);
  const food = pick(random, ['.', ' .....o', `${' '.repeat(60)}.o`, 'o']);
  const grid = rows.map((row, y) => {
    const edge = y > 0 && y < 30 && below(random, 5) === 0 ? ' ' : '#';
    return [...row].map((_, x) => {
      if (y === 0 || y === 30 || x === 0 || x === 27) return edge;
      return houseGlyph(x, y) ?? (below(random, 100) < walls ? '#' : pick(random, food));
    });
  });
  // As its author would, it walls up the food that is said to be out of reach.
  for (;;) {
    try {
      return parse(grid.map((row) => row.join('')).join('\n'));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const [, row, column] = /row (\d+), column (\d+): this (dot|energizer)/.exec(error.message) ?? [];
      if (!row) return scribble(random);
      grid[row - 1][column - 1] = '#';
    }
  }
}

describe('any maze that is accepted', () => {
  const [players, packs] = pacman.controllers.map(({ strategies }) => strategies.map(({ name }) => name));

  it.each(players.flatMap((player) => packs.map((pack) => [player, pack])))('is played by %s and %s', (...names) => {
    const random = createRandom(players.indexOf(names[0]), packs.indexOf(names[1]));
    for (let seed = 1; seed <= 2; seed++) {
      const match = matchOf(pacman, names, seed, { maze: scribble(random) });
      const { state } = match;
      const visited = new Set();
      while (match.ticks < 500 && !match.over) {
        match.step();
        if (match.ticks % 10 === 0) for (const controller of match.controllers) controller.explain(state);
        for (const { tile, mode } of [state.pacman, ...state.ghosts])
          if (!mode || mode === 'roaming') visited.add(tile);
      }
      expect(visited).not.toContain(NOWHERE);
      expect(visited.size).toBeGreaterThan(5);
    }
  });

  /** The classic maze, with two blind shafts in walls that would fold, and a wall of one tile. */
  const awkward = edited(
    [3, 4, '.'],
    [4, 10, '.'],
    [5, 10, '.'],
    [28, 3, '.'],
    [29, 3, '.'],
    [28, 4, '.'],
    [29, 4, '.'],
  );

  it.each([PLAIN, COLOR])('fits the window that it asks for, with no dot on a wall', (look) => {
    const random = createRandom(1);
    for (const maze of [parse(awkward), parse(edited([3, 4, '.'])), scribble(random), scribble(random), 'random']) {
      const { state } = matchOf(pacman, [], 1, { maze });
      const cells = picture(pacman, state, { ...smallestWindow(state.maze), look });
      const { lanes } = layoutFor(cells, state.maze, 0);
      expect(lanes.area.height).toBeLessThanOrEqual(cells.height);
      const bare = picture(
        pacman,
        { ...state, food: state.food.map(() => 0) },
        { ...smallestWindow(state.maze), look },
      );
      const shown = bare.rows();
      const under = state.maze.tiles
        .filter(({ y }) => y !== 11 && y !== 23 && y !== 10 && y !== 12)
        .map(({ x, y }) => shown[Math.floor(lanes.row(8 * y + 4) - 0.01)][Math.floor(lanes.column(8 * x + 4))] ?? ' ');
      expect(under.join('')).not.toMatch(/[-+|\u2500-\u257f]/);
    }
  });

  it.each([PLAIN, COLOR, PIXELS])('shows a wall of one tile', (look) => {
    const field = rows.map((row, y) => (y > 0 && y < 6 ? `#${' '.repeat(26)}#` : row));
    const drawn = (lines) => {
      const { state } = matchOf(pacman, [], 1, { maze: parse(lines.join('\n')) });
      const cells = picture(pacman, state, { height: 31, look });
      return look === PIXELS ? cells.scenery.length : [cells.rows(), ...cells.papers].join('');
    };
    expect(drawn(field.with(3, `#    #${' '.repeat(21)}#`))).not.toEqual(drawn(field));
  });

  it('asks for a taller window only if it cannot be folded', () => {
    const heightOf = (maze) => pacman.ui.view.minSize(matchOf(pacman, [], 1, { maze }).state).height;
    expect([heightOf(rows), heightOf(scribble(createRandom(1)))]).toEqual([22, 31]);
  });
});
