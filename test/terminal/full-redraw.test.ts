import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { pacman } from '../../src/games/pacman/index.ts';
import { COLOR } from '../support/games.ts';
import { Kitty } from '../support/kitty.ts';
import { play } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function inPixels() {
  const kitty = new Kitty();
  const you = await play(pacman, ['human', 'classic'], {}, { look: COLOR, kitty, settings: { graphics: 'pixels' } });
  await you.type('\rp', 3000);
  return { kitty, ...you };
}

it.each(['\x0c', '\x1b[108;5u\x1b[108;5:3u'])('sends the pictures again on %j', async (keys) => {
  const { kitty, type } = await inPixels();
  const before = kitty.colors.sort();
  kitty.images.clear();
  kitty.placements.clear();
  await type(keys);
  expect([before.length > 200, kitty.colors.sort()]).toEqual([true, before]);
});

it('sends a held Ctrl-L one screen at the start, and one at the end', async () => {
  const { link, type, wait } = await inPixels();
  link.writes.length = 0;
  for (let press = 0; press < 300; press++) await type('\x0c', 33);
  expect(link.writes).toHaveLength(1);
  await wait(5000);
  expect(link.writes).toHaveLength(2);
});

it('waits for a full link, and never takes a terminal that was given back', async () => {
  const { link, terminal, type, wait } = await inPixels();
  link.writes.length = 0;
  link.congested = true;
  await type('\x0c\x0c');
  expect(link.writes).toEqual([]);
  link.congested = false;
  terminal.close();
  await wait(5000);
  expect(link.writes.join('')).not.toContain('1049h');
});
