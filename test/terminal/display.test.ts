import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inkOf, paperOf } from '../../src/gfx/cells.ts';
import { PALETTE } from '../../src/gfx/color.ts';
import { blessedColor, Display } from '../../src/terminal/display.ts';
import { detectLook } from '../../src/terminal/look.ts';
import { TAKE_SCREEN } from '../../src/terminal/modes.ts';
import { createEmulator, rowsOf } from '../support/emulator.ts';
import { COLOR, LOOKS } from '../support/games.ts';

it('leaves a terminal showing exactly the cells, after any run of frames', async () => {
  const ink = fc.constantFrom(...Object.values(PALETTE));
  const stroke = fc.tuple(fc.nat(11), fc.nat(3), fc.constantFrom('ab', '  ', '█', 'x y'), ink, ink);
  const shows = fc.asyncProperty(
    fc.constantFrom(...LOOKS),
    fc.array(fc.array(stroke), { minLength: 1 }),
    async (look, frames) => {
      const display = new Display({ width: 12, height: 4 }, look);
      const emulator = createEmulator(12, 4);
      const output = frames.map((strokes) => {
        display.cells.clear();
        for (const one of strokes) display.cells.text(...one);
        return display.render();
      });
      await new Promise((resolve) => emulator.write(TAKE_SCREEN + output.join(''), resolve));
      expect(rowsOf(emulator)).toEqual(display.cells.rows());
      display.cells.styles.forEach((style, index) => {
        const cell = emulator.buffer.active.getLine(Math.floor(index / 12)).getCell(index % 12);
        expect(cell.getBgColor()).toBe(blessedColor(paperOf(style), look));
        if (cell.getChars() !== ' ') expect(cell.getFgColor()).toBe(blessedColor(inkOf(style), look));
      });
    },
  );
  await fc.assert(shows, { seed: 1, numRuns: 60 });
});

it('keeps text from turning into escapes, tags or wide characters', () => {
  const display = new Display({ width: 20, height: 1 }, COLOR);
  display.cells.text(0, 0, '\x1b[2J\x9b{red-fg}漢\u202eé', PALETTE.text);
  expect(display.cells.rows()).toEqual(['?[2J?{red-fg}??é    ']);
});

it.each([
  [{ TERM: 'xterm-256color', LANG: 'en_GB.UTF-8' }, false, 256],
  [{ TERM: 'xterm-kitty', LANG: 'en_GB.utf8', LC_ALL: 'C' }, true, 256],
  [{ TERM: 'linux' }, true, 8],
  [{ TERM: 'xterm-256color', LANG: 'C.UTF-8', NO_COLOR: '1' }, false, 0],
  [{ TERM: 'tmux-256color', LANG: 'C.UTF-8', NO_COLOR: '' }, false, 256],
])('reads the look from %o', (env, ascii, colors) => {
  expect(detectLook(env, false)).toEqual({ ascii, colors });
});
