import { expect, it } from 'vitest';
import { Cells } from '../../src/gfx/cells.ts';
import { PALETTE } from '../../src/gfx/color.ts';
import { shortened, table, wrap } from '../../src/gfx/text.ts';
import { COLOR, PLAIN } from '../support/games.ts';

const written = (width, strokes, look = COLOR) => {
  const cells = new Cells(width, 1, look);
  for (const [x, text] of strokes) cells.text(x, 0, text, PALETTE.text);
  return cells.rows()[0];
};

it.each([
  ['no escape, and no change of direction', [[0, '\x1b\x9b\u202eé']], '???é  '],
  ['wide characters in two cells', [[0, '漢😀a']], '漢😀a '],
  ['accents in the cell of their letter', [[0, 'ที่a']], 'ที่a    '],
  ['no more than three of those', [[0, `a${'\u0301'.repeat(50)}`]], 'a\u0301\u0301\u0301     '],
  ['no half of a wide character at an edge', [[-1, '漢字漢字']], ' 字漢 '],
  [
    'no half of one that is written over',
    [
      [0, '漢字漢'],
      [1, 'ab'],
    ],
    ' ab 漢',
  ],
])('shows %s', (_, strokes, row) => {
  expect(written(6, strokes)).toBe(row);
});

it('keeps the width of any text in ASCII', () => {
  expect(written(6, [[0, '漢e\u0301ü→']], PLAIN)).toBe('??eu> ');
});

it('lays text out by cells', () => {
  expect(
    table([
      ['漢字', 'a'],
      ['b', 'c'],
    ]),
  ).toEqual(['漢字  a', 'b     c']);
  expect(shortened('漢字漢字', 6)).toBe('漢字…');
  expect(wrap('漢字漢 ab cd', 5)).toEqual(['漢字', '漢 ab', 'cd']);
});
