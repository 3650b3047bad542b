import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readRemoteCommand } from '../../src/cli/remote-command.ts';
import { plainText, shortened, textWidth } from '../../src/gfx/text.ts';
import { settingsMenu } from '../../src/screens/menu/settings.ts';
import { settingsFile } from '../../src/store/settings.ts';
import { arcade, cleanUp, scratch } from '../support/pty.ts';
import { visit } from '../support/visit.ts';

afterEach(() => {
  vi.useRealTimers();
  return cleanUp();
});

function stored(settings) {
  const path = join(scratch(), 'settings.json');
  writeFileSync(path, JSON.stringify(settings));
  return settingsFile(path).read();
}

async function typed(keys) {
  vi.useFakeTimers();
  const you = visit(settingsMenu);
  await you.type(`\r${keys}\r`);
  return you.session.settings.name;
}

const LETTERS = ['e\u0301', 'ẹ\u0300', 'ที่', 'कि', '한'.normalize('NFD')];

describe.each([...LETTERS, '🇫🇷', '❤️'])('%s is one character', (one) => {
  it('in a stored name', () => {
    expect(stored({ name: one.repeat(16) }).name).toBe(one.repeat(16));
    expect(() => stored({ name: one.repeat(17) })).toThrow('at most 16 characters');
  });

  it('in a typed name', async () => {
    expect(await typed(one.repeat(18))).toBe(one.repeat(16));
    expect(await typed(`${one.repeat(18)}\x7fz`)).toBe(`${one.repeat(15)}z`);
  });

  it('in a login, and wherever a name is cut', () => {
    const whole = one.normalize('NFC');
    expect([16, 17].map((count) => plainText(one.repeat(count), 16))).toEqual([
      whole.repeat(16),
      `${whole.repeat(13)}...`,
    ]);
    expect(shortened(whole.repeat(9), 6)).toMatch(new RegExp(`^(${whole})+…$`));
  });
});

it.each(LETTERS)("counts %s as one letter of a room's name", (one) => {
  expect(readRemoteCommand(`pong --room ${one.repeat(16)}`).room.name).toBe(one.normalize('NFC').repeat(16));
  expect(() => readRemoteCommand(`pong --room ${one.repeat(17)}`)).toThrow('1 to 16');
});

it('accepts 16 joined emoji, and no pile of accents', async () => {
  expect(stored({ name: '👨‍👩‍👧‍👦'.repeat(16) }).name).toHaveLength(176);
  const pile = `x${'\u0301'.repeat(500)}`;
  expect(() => stored({ name: pile })).toThrow('too long');
  expect(plainText(`a${pile}`, 16)).toBe('a...');
  expect(textWidth(plainText(`क${'ा'.repeat(100)}`, 16))).toBeLessThanOrEqual(32);
  expect(await typed(pile)).toHaveLength(192);
});

it('cuts what an input method types all at once', async () => {
  expect(await typed(`${'a'.repeat(15)}\x1b[98;1;98:99:100u`)).toBe(`${'a'.repeat(15)}b`);
});

it('binds a key whose accent is stored apart, or whose small letter has two code points', () => {
  expect(stored({ keys: { up1: 'E\u0301', down1: 'İ', left1: '\u0958' } }).keys).toMatchObject({
    up1: 'é',
    down1: 'İ'.toLowerCase(),
    left1: '\u0958',
  });
  expect(() => stored({ keys: { up1: 'ab' } })).toThrow('one character');
});

it.each(['e\u0301', 'ที่', 'कि'])('starts without Intl for a name of 16 %s', async (one) => {
  const home = scratch();
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ name: one.repeat(16) }));
  writeFileSync(join(home, 'no-intl.cjs'), 'delete globalThis.Intl;');
  const game = arcade('pacman', { env: { ARCADE_HOME: home, NODE_OPTIONS: `-r ${join(home, 'no-intl.cjs')}` } });
  await game.shows('to start');
  game.type('\x03');
  await game.exited;
  expect(game.output).not.toContain('Intl');
});
