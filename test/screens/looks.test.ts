import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { GAMES } from '../../src/games/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { playerName, standIns } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { graphicsOf } from '../../src/screens/graphics.ts';
import { DEFAULT_KEYS, readSettings } from '../../src/store/settings.ts';
import { tally } from '../design/tally.ts';
import { COLOR, everyMode, matchOf } from '../support/games.ts';
import { Kitty } from '../support/kitty.ts';
import { play } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const watch = (game, terminal, setup = {}) =>
  play(game, standIns(game).map(playerName), setup, { look: COLOR, ...terminal });
async function inPixels(game, terminal = {}, setup = {}) {
  const kitty = new Kitty();
  return { kitty, ...(await watch(game, { kitty, settings: { graphics: 'pixels' }, ...terminal }, setup)) };
}
const sent = (you) => you.link.writes.join('');

describe('choosing', () => {
  it('offers pixels where there are some, and G goes round the looks and remembers', async () => {
    const kitty = new Kitty();
    const you = await watch(pong, { kitty });
    expect([you.rows()[23].includes('G pixels'), kitty.images.size]).toEqual([true, 0]);
    const seen = [];
    for (const _ of [1, 2, 3]) {
      await you.type('g');
      seen.push([graphicsOf(you.terminal.look), kitty.images.size > 0, you.host.remember.mock.lastCall[0]]);
    }
    expect(seen).toEqual([
      ['pixels', true, { graphics: 'pixels' }],
      ['ascii', false, { graphics: 'ascii' }],
      ['blocks', false, { graphics: 'blocks' }],
    ]);
  });

  it('passes over pixels where there are none, and gives G up to a binding', async () => {
    const you = await watch(pong, {});
    await you.type('g');
    expect([graphicsOf(you.terminal.look), you.text().includes('pixels')]).toEqual(['ascii', false]);
    you.session.change({ keys: { ...DEFAULT_KEYS, pause: 'g' } });
    await you.type('g');
    expect([graphicsOf(you.terminal.look), you.text().includes('PAUSED')]).toEqual(['ascii', true]);
  });

  it.each([
    ['does not answer questions', undefined, {}, /\x1b_G/],
    ['tmux does not pass pictures on', { version: 'tmux 3.3a', graphics: true, cell: [9, 18] }, {}, /\x1b_G/],
    ['does not say that it is kitty', { graphics: true, cell: [9, 18] }, {}, /\x1b_G/],
    ['xterm.js is not known', { version: 'xterm.js(6.1.0)', graphics: true, cell: [9, 18] }, {}, /\x1b_G/],
    ['WezTerm is not known', { version: 'WezTerm 20240203', graphics: true, cell: [9, 18] }, {}, /\x1b_G/],
    ['has no kitty graphics', { version: 'ghostty 1.1.3', cell: [9, 18] }, {}, /\x1b_Ga=/],
    ['does not tell its cell size', { version: 'kitty', graphics: true, cell: [9000, 9000] }, {}, /\x1b_Ga=/],
    ['too large', { version: 'kitty', graphics: true, cell: [20, 40] }, { width: 201, height: 100 }, /\x1b_Ga=/],
    [
      'colour is off',
      { version: 'kitty', graphics: true, cell: [9, 18] },
      { look: { ascii: false, colors: 0 } },
      /\x1b_Ga=/,
    ],
  ])('falls back to blocks, and says that: %s', async (reason, says, terminal, never) => {
    const you = await watch(pong, { kitty: says && new Kitty(says), settings: { graphics: 'pixels' }, ...terminal });
    await you.wait(2100);
    expect(you.text()).toMatch(new RegExp(`No pixels, so blocks: .*${reason}`));
    expect(sent(you)).not.toMatch(never);
  });

  it.each([
    ['kitty(0.26.5)', true],
    ['ghostty 1.1.3', true],
    ['Konsole 22.12.3', true],
    ['WezTerm 20240203', false],
    ['iTerm2 3.6.0', false],
    ['libghostty', false],
  ])('in %s, offers and saves pixels: %s', async (version, known) => {
    const you = await watch(pong, { kitty: new Kitty({ version, graphics: true, cell: [9, 18] }), height: 50 });
    const hinted = you.text().includes('G pixels');
    await you.type('ggg?');
    const saved = you.host.remember.mock.calls.some(([{ graphics }]) => graphics === 'pixels');
    expect([hinted, saved, /Next look.*pixels/.test(you.text())]).toEqual([known, known, known]);
  });

  it('keeps ASCII for a stored `ascii` and for a locale that is not UTF-8', async () => {
    for (const terminal of [
      { settings: readSettings({ read: () => ({ ascii: true, graphics: 'pixels' }) }) },
      { look: { ascii: true, colors: 256 } },
    ]) {
      expect(graphicsOf((await inPixels(pong, terminal)).terminal.look)).toBe('ascii');
    }
  });
});

describe.each(everyMode([...GAMES, tally]))('$title in pixels', (game) => {
  it('shows the terminal just what the frame holds, all through a match', async () => {
    const you = await inPixels(game, {}, { speed: 4, loops: true });
    const places = (list) => [...new Set(list.map(({ x, y, width }) => `${x} ${y} ${width}`))].sort();
    for (let second = 0; second < 12; second++) {
      await you.type(second % 5 === 3 ? 'v' : '', 700);
      const { scenery, placements } = you.terminal.cells;
      const drawn = [...scenery, ...placements].map(({ x, y, crop, picture }) => ({
        x,
        y,
        width: (crop ?? picture).width,
      }));
      expect(places([...you.kitty.placements.values()])).toEqual(places(drawn));
    }
    expect(sent(you)).toContain('a=p');
  });

  it('leaves no image after a change of screen, a resize or the end', async () => {
    const you = await inPixels(game);
    const held = () => you.kitty.images.size + you.kitty.placements.size;
    const counts = [held()];
    for (const change of [
      () => you.type('?'),
      () => you.type('?'),
      () => you.terminal.reset({ width: 20, height: 5 }),
      () => you.terminal.reset({ width: 100, height: 30 }),
      () => you.terminal.close(),
    ]) {
      await change();
      await you.wait();
      counts.push(held());
    }
    expect(counts.map(Boolean)).toEqual([true, false, true, false, true, false]);
  });
});

it('draws the whole maze in 24 rows, and cuts a hole in it for a banner', async () => {
  const you = await inPixels(pacman);
  expect(you.kitty.colors.filter((hex) => hex === 'ffd7afff')).toHaveLength(244);
  await you.type('p');
  const row = you.rows().findIndex((line) => line.includes('resume'));
  const [x, y] = [9 * you.rows()[row].indexOf('resume'), 18 * row + 9];
  const over = (one) => one.x <= x + 50 && one.x + one.width > x && one.y <= y && one.y + one.height > y;
  expect([...you.kitty.placements.values()].filter(over)).toEqual([]);
});

it('draws anew for a new size of font', async () => {
  const you = await inPixels(pong);
  you.kitty.says.cell = [18, 36];
  you.terminal.reset({ width: 80, height: 24 });
  await you.wait();
  expect(you.terminal.look.cellSize).toEqual({ width: 18, height: 36 });
});

describe.each(everyMode(GAMES))('at 80x24, $title', (game) => {
  it.each([
    ['blocks', game.rules.id === 'pong' ? 9000 : 15_000],
    ['pixels', 25_000],
    ['ascii', 6000],
  ])('in %s sends at most %d bytes a second, and nothing while paused', async (graphics, limit) => {
    const you = await inPixels(game, { settings: { graphics } }, { loops: true });
    await you.wait(60_000);
    expect(Buffer.byteLength(sent(you)) / 60).toBeLessThan(limit);
    await you.type('p', 3000);
    you.link.writes.length = 0;
    await you.wait(5000);
    expect(sent(you)).toBe('');
  });
});

describe('V', () => {
  it.each([
    [pong, ['ai-hard', 'ai-normal'], /follow >/],
    [
      pong,
      ['ai-evolved', 'ai-normal'],
      /paddle +[\d.]+ +[-+][\d.]+[\s\S]*ball vy[\s\S]*bias[\s\S]*sum +(up +\+|down +-)/,
    ],
    [bricks, ['ai-hard'], /< aim/],
    [bricks, ['ai-easy'], /< (doze|follow)/],
  ])('shows what is intended (%#), and changes nothing', async (game, names, shown) => {
    const you = await play(game, names);
    await you.type('v', 1000);
    expect(you.text()).toMatch(shown);
    expect(you.text().split('.').length).toBeGreaterThan(8);
    await you.wait(20_000);
    const { match } = you.session.top.live;
    const unwatched = matchOf(game, names);
    unwatched.run(match.ticks);
    expect(match.state).toEqual(unwatched.state);
  });
});

describe('the end card', () => {
  it("tells the match's story, and stays for a human until a key", async () => {
    const you = await play(bricks, ['human'], { seed: 2 }, { settings: { name: 'ada' } });
    await you.until('GAME OVER', '\r');
    await you.wait(60_000);
    expect(you.text()).toMatch(/A new record![\s\S]*Best combo [1-9] - Returns \d/);
    await you.type('\r');
    expect(you.text()).toContain('Welcome');
  });

  it('has the longest rally', async () => {
    const you = await play(pong, ['ai-hard', 'ai-normal'], { options: { points: 1 }, speed: 16 });
    await you.until('GAME OVER');
    const [left, right] = you.session.top.live.match.state.returns;
    expect(you.text()).toContain(`Longest rally ${left + right} `);
  });
});
