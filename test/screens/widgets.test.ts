import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Cells } from '../../src/gfx/cells.ts';
import { PALETTE } from '../../src/gfx/color.ts';
import { homeScreen } from '../../src/screens/menu/home.ts';
import { List } from '../../src/screens/widgets/list.ts';
import { blessed } from '../../src/screens/widgets/offscreen.ts';
import { TextBox } from '../../src/screens/widgets/text-box.ts';
import { COLOR } from '../support/games.ts';
import { visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it('draws any text as it is, in a frame', () => {
  const cells = new Cells(20, 4, COLOR);
  const lines = [
    [['{red-fg}\x1b[2J', PALETTE.cyan]],
    [
      ['漢字', PALETTE.text],
      ['ที่!', PALETTE.pink],
    ],
  ];
  new TextBox().draw(cells, { x: 0, y: 0, width: 20, height: 4 }, { title: '名', lines });
  expect(cells.rows()).toEqual([
    '╭─────── 名 ───────╮',
    '│ {red-fg}?[2J     │',
    '│ 漢字ที่!           │',
    '╰──────────────────╯',
  ]);
  expect([cells.inks[22], cells.inks[42], cells.inks[47]]).toEqual([PALETTE.cyan, PALETTE.text, PALETTE.pink]);
});

it('scrolls a list no further than it must', () => {
  const [cells, list] = [new Cells(1, 3, COLOR), new List()];
  const seen = [0, 2, 4, 3, 1].map((selected) => {
    list.draw(
      cells,
      { x: 0, y: 0, width: 1, height: 3 },
      { lines: [...'abcdef'].map((text) => [[text, PALETTE.text]]), selected },
    );
    return cells.rows().join('');
  });
  expect(seen).toEqual(['abc', 'abc', 'cde', 'cde', 'bcd']);
});

it('asks blessed only when a widget changes, and never in play', async () => {
  const layouts = vi.spyOn(blessed().Screen.prototype, 'alloc');
  // Layouts are shared, so this is a size that no other test has drawn.
  const you = visit(homeScreen, { width: 83, height: 27 });
  await you.wait(3000);
  expect(layouts).toHaveBeenCalledTimes(2);
  await you.type('ss');
  expect(layouts).toHaveBeenCalledTimes(3);
  await you.type('\r\r', 3000);
  expect(you.text()).toContain('Dozy');
  expect(layouts).toHaveBeenCalledTimes(3);
});

it('keeps a blank line where it is', () => {
  const cells = new Cells(3, 3, COLOR);
  const lines = ['a', '', 'b'].map((text) => [[text, PALETTE.text]]);
  new TextBox().draw(cells, { x: 0, y: 0, width: 3, height: 3 }, { lines });
  expect(cells.rows()).toEqual(['a  ', '   ', 'b  ']);
});
