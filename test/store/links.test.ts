import { lstatSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { loadHostKey } from '../../src/server/ssh/host-key.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { settingsFile } from '../../src/store/settings.ts';
import { cleanUp, headless, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const mute = (path) => settingsFile(path).update((settings) => Object.assign(settings, { sound: false }));

it.each([
  ['scores', (path) => scoreFile(path).update(() => {}), /"tables"/],
  ['settings', mute, /"sound"/],
  ['a host key', loadHostKey, /PRIVATE KEY/],
  ['a model', (path) => headless(`train pong --epochs 1 --population 2 --out ${path}`), /\d/],
])('writes %s through a chain of links to a file that is not there yet', async (_, save, content) => {
  const folder = scratch();
  mkdirSync(join(folder, 'deep/inside'), { recursive: true });
  symlinkSync('deep/inside', join(folder, 'short'));
  symlinkSync('short/../second', join(folder, 'first'));
  symlinkSync('target', join(folder, 'deep/second'));
  await save(join(folder, 'first'));
  expect(readFileSync(join(folder, 'deep/target'), 'utf8')).toMatch(content);
  expect(['first', 'deep/second'].map((name) => lstatSync(join(folder, name)).isSymbolicLink())).toEqual([true, true]);
});

it('makes the folder that a link leads to', async () => {
  const folder = scratch();
  symlinkSync('dotfiles/arcade', join(folder, 'home'));
  await mute(join(folder, 'home/settings.json'));
  expect(settingsFile(join(folder, 'dotfiles/arcade/settings.json')).read()).toEqual({ sound: false });
});

it('refuses a loop of links, and leaves it', async () => {
  const path = join(scratch(), 'loop');
  symlinkSync('loop', path);
  await expect(mute(path)).rejects.toThrow('ELOOP');
  expect(lstatSync(path).isSymbolicLink()).toBe(true);
});

it('keeps a private file private', async () => {
  const path = join(scratch(), 'settings.json');
  writeFileSync(path, '{}', { mode: 0o600 });
  await mute(path);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});
