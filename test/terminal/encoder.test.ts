import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Cells, TAIL } from '../../src/gfx/cells.ts';
import { basicIndex, color, isBold, PALETTE, rgb, TRUE_COLOR, xtermIndex } from '../../src/gfx/color.ts';
import { FULL, SPACE } from '../../src/gfx/glyphs.ts';
import { Encoder } from '../../src/terminal/encoder.ts';
import { detectLook } from '../../src/terminal/look.ts';
import { TAKE_SCREEN } from '../../src/terminal/modes.ts';
import { createEmulator, rowsOf } from '../support/emulator.ts';
import { COLOR, LOOKS, PLAIN } from '../support/games.ts';

const ORANGE = rgb(0xf08020, 'yellow');

function seenAs(value, { colors }) {
  if (colors === TRUE_COLOR) return value === ORANGE ? 0xf08020 : xtermIndex(value);
  return { 256: xtermIndex(value), 8: basicIndex(value), 0: -1 }[colors];
}

it('leaves a terminal showing exactly the cells, after any run of frames', async () => {
  const ink = fc.constantFrom(...Object.values(PALETTE), ORANGE);
  const text = fc.constantFrom('ab', '  ', '█', '▌▄', 'x y', '漢', '字a', 'e\u0301', 'e\u0302', '𝔸');
  const frames = fc.array(fc.array(fc.tuple(fc.nat(7), fc.nat(2), text, ink, ink)), { minLength: 1 });
  const shows = fc.asyncProperty(fc.constantFrom(...LOOKS), frames, async (look, frames) => {
    const cells = new Cells(8, 3, look);
    const encoder = new Encoder(cells);
    const emulator = createEmulator(8, 3);
    const scenery = (grid) => grid.text(0, 1, 'a漢o\u0301字b', PALETTE.pink, PALETTE.panel);
    const output = frames.map((strokes) => {
      cells.backdrop([], () => scenery(cells));
      for (const one of strokes) cells.text(...one);
      return encoder.encode();
    });
    await new Promise((resolve) => emulator.write(TAKE_SCREEN + output.join(''), resolve));
    const fresh = new Cells(8, 3, look);
    scenery(fresh);
    for (const one of frames.at(-1)) fresh.text(...one);
    const solidOrNot = (rows) => rows.map((row) => row.replaceAll('█', ' '));
    expect([solidOrNot(rowsOf(emulator)), cells.inks, cells.papers]).toEqual([
      solidOrNot(fresh.rows()),
      fresh.inks,
      fresh.papers,
    ]);
    expect(encoder.encode()).toBe('');
    cells.glyphs.forEach((glyph, index) => {
      const cell = emulator.buffer.active.getLine(index >> 3).getCell(index % 8);
      if (glyph !== TAIL) expect(cell.getBgColor()).toBe(seenAs(cells.papers[index], look));
      if (
        glyph <= SPACE ||
        (glyph === FULL && cell.getChars() === ' ' && cell.getBgColor() === seenAs(cells.inks[index], look))
      )
        return;
      expect(cell.getFgColor()).toBe(seenAs(cells.inks[index], look));
      expect(Boolean(cell.isBold())).toBe(look.colors < 256 && isBold(cells.inks[index]));
    });
  });
  await fc.assert(shows, { seed: 1, numRuns: 300 });
});

it.each([
  [TRUE_COLOR, '\x1b[1;2H\x1b[38;2;240;128;32mx'],
  [256, '\x1b[1;2H\x1b[38;5;208mx'],
  [8, '\x1b[1;2H\x1b[33mx'],
  [0, '\x1b[1;2Hx'],
])('sends only what changed, with %d colours', (colors, bytes) => {
  const encoder = new Encoder(new Cells(4, 1, { ascii: false, colors }));
  encoder.encode();
  encoder.cells.text(1, 0, 'x', ORANGE);
  expect(encoder.encode()).toBe(bytes);
});

it('shows a bright ground as reversed where there is no colour', () => {
  const encoder = new Encoder(new Cells(2, 1, PLAIN));
  encoder.cells.text(0, 0, 'x', PALETTE.backdrop, PALETTE.accent);
  expect(encoder.encode()).toBe('\x1b[1;1H\x1b[0;7mx\x1b[27m ');
});

it('sends as paper what a font may leave a seam in', () => {
  const encoder = new Encoder(new Cells(2, 1, COLOR));
  encoder.encode();
  encoder.cells.put(0, 0, FULL, color(51, 'cyan'), color(51, 'cyan'));
  encoder.cells.text(1, 0, '▀', color(51, 'cyan'));
  expect(encoder.encode()).toBe('\x1b[1;1H\x1b[48;5;51m \x1b[38;5;16m▄');
});

it('repaints the neighbours of a block that has gone', () => {
  const encoder = new Encoder(new Cells(5, 1, { ascii: false, colors: 0 }));
  encoder.cells.text(0, 0, 'ab▀cd', PALETTE.text);
  encoder.encode();
  encoder.cells.text(2, 0, ' ', PALETTE.text);
  expect(encoder.encode()).toBe('\x1b[1;2Hb c');
});

it.each([
  [{ TERM: 'xterm-256color', LANG: 'en_GB.UTF-8' }, false, 256],
  [{ TERM: 'xterm-kitty', LANG: 'en_GB.utf8', LC_ALL: 'C' }, true, TRUE_COLOR],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor' }, true, TRUE_COLOR],
  [{ TERM: 'xterm' }, true, 8],
  [{ TERM: 'xterm-256color', LANG: 'C.UTF-8', NO_COLOR: '1' }, false, 0],
  [{ TERM: 'tmux-256color', LANG: 'C.UTF-8', NO_COLOR: '' }, false, 256],
])('reads the look from %o', (env, ascii, colors) => {
  expect(detectLook(env, false)).toEqual({ ascii, colors });
});

it('gives ASCII to consoles and old terminals, whatever the locale', () => {
  const few = 'linux linux-16color screen.linux cons25 wsvt25 pccon sun-color hurd vt100 vt220 ansi wy60 dumb'.split(
    ' ',
  );
  const many = 'xterm vte-256color screen screen.xterm-256color tmux konsole contour foot putty'.split(' ');
  expect([...few, ...many].filter((TERM) => detectLook({ TERM, LANG: 'C.UTF-8' }, true).ascii)).toEqual(few);
});
