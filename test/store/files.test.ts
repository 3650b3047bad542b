import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { enter } from '../../src/play/scores.ts';
import { dailyFile } from '../../src/store/daily.ts';
import { storedFile } from '../../src/store/home.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { DEFAULT_KEYS, settingsFile } from '../../src/store/settings.ts';
import { bundled } from '../support/bundled.ts';
import { arcade, cleanUp, headless, json, scratch } from '../support/pty.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  return cleanUp();
});

const sample = (name) => readFileSync(packageFile(`test/store/samples/${name}.json`), 'utf8');
const saver = (...args) => spawn(process.execPath, [bundled('test/store/save-score.ts'), ...args]);

function fileWith(content, name = 'file.json', folder = scratch()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it.each([
  ['as written', (text) => text],
  [
    'with a BOM, CRLF and stray spaces',
    (text) => `\ufeff\r\n${text.replaceAll('\n', ' \r\n').replace('"glide"', '" Glide"')}`,
  ],
])('opens settings format 1 %s', (_, save) => {
  expect(settingsFile(fileWith(save(sample('settings-1')))).read()).toEqual({
    name: 'Zoë',
    sound: false,
    bell: true,
    steer: 'glide',
    ascii: true,
    keys: { ...DEFAULT_KEYS, up1: 'i', down1: 'k' },
  });
});

it('opens scores format 1, whole', async () => {
  const ARCADE_HOME = scratch();
  fileWith(sample('scores-1'), 'scores.json', ARCADE_HOME);
  expect({ version: 1, ...(await json('scores', { env: { ARCADE_HOME } })) }).toEqual(JSON.parse(sample('scores-1')));
  const { stdout } = await headless('scores breakout', { env: { ARCADE_HOME } });
  expect(stdout).toBe('Brick Breaker: classic, endless\n1  112  Zoë  2026-12-25\n2   31  ada  2026-12-24\n');
});

it.each(
  [
    ['{"sound": "no"}', '"sound" should be boolean, not "no"'],
    ['{"suond": false}', '"suond" is not a known field'],
    ['{"steer": "slide"}', '"steer" should be ("auto" | "tap" | "glide")'],
    ['{"keys": {"quit": "enter"}}', '"keys.quit" should be one character'],
    ['{"keys": {"mute": "2"}}', '"keys.mute" should be one character'],
    ['{"name": "abcdefghijklmnopq"}', '"name" should be at most 16 characters'],
    ['{"keys": {"quit": "w"}}', '"keys" gives "w" to up1 and quit'],
    ['{"version": 2}', 'a newer arcade wrote it'],
    ['{"sound": fal', 'not JSON'],
    ['[]', 'not a JSON object'],
    [' '.repeat(70_000), 'larger than 64 kB'],
  ].map(([content, message]) => [message, content]),
)('says %s, and keeps the file', async (message, content) => {
  const file = settingsFile(fileWith(content));
  expect(() => file.read()).toThrow(message);
  await expect(file.update((settings) => Object.assign(settings, { sound: false }))).rejects.toThrow(message);
  expect(readFileSync(file.path, 'utf8')).toBe(content);
});

it('takes a name of 16 characters in any script', () => {
  const name = '𠮷'.repeat(16);
  expect(settingsFile(fileWith(JSON.stringify({ name }))).read()).toEqual({ name });
});

it.each([
  ['scores', 4000, scoreFile],
  ['daily tries', 16_000, dailyFile],
])('reads %s up to %d kB', (_, kB, open) => {
  const read = (bytes) => () => open(fileWith('{}'.padEnd(bytes))).read();
  expect(read(1000 * kB)).not.toThrow();
  expect(read(1000 * kB + 1)).toThrow(`larger than ${kB} kB`);
});

it.runIf(process.platform === 'linux')('looks for its files where it always has', () => {
  for (const name of ['ARCADE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME']) vi.stubEnv(name, '');
  vi.stubEnv('HOME', '/home/ada');
  expect([storedFile('config', 'a'), storedFile('data', 'b')]).toEqual([
    '/home/ada/.config/tty-arcade/a',
    '/home/ada/.local/share/tty-arcade/b',
  ]);
});

it('keeps the ten best, the earlier of two equals first', () => {
  const scores = { tables: [], records: [] };
  const add = (name, score) => enter(scores, { game: 'bricks', mode: 'standard', name, score });
  for (let score = 1; score <= 12; score++) add('ada', score);
  expect([add('bob', 3), add('bob', 12)]).toEqual([undefined, { type: 'place', name: 'bob', place: 2 }]);
  expect(scores.tables[0].best.map(({ score }) => score)).toEqual([12, 12, 11, 10, 9, 8, 7, 6, 5, 4]);
});

it('keeps a table for each game and mode', () => {
  const scores = { tables: [], records: [] };
  for (const [game, mode] of [
    ['bricks', 'standard'],
    ['bricks', 'endless'],
    ['pacman', 'standard'],
  ]) {
    enter(scores, { game, mode, name: 'ada', score: 5 });
  }
  expect(scores.tables.map(({ best }) => best.length)).toEqual([1, 1, 1]);
});

it('loses nothing when twenty processes save at once', async () => {
  const path = join(scratch(), 'scores.json');
  await Promise.all(Array.from({ length: 20 }, (_, i) => once(saver(path, `${i + 1}`, `${i + 1}`), 'exit')));
  const { tables, records } = scoreFile(path).read();
  expect(tables[0].best.map(({ score }) => score)).toEqual([20, 19, 18, 17, 16, 15, 14, 13, 12, 11]);
  expect(records[0].wins).toBe(20);
});

it('loses nothing to a kill among writes, and gets past the lock that is left', async () => {
  const path = join(scratch(), 'scores.json');
  const child = saver(path, '1', '100000');
  const saved = Number.parseInt(await once(child.stdout, 'data'), 10);
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(await scoreFile(path).update(({ records }) => records[0].wins)).toBeGreaterThanOrEqual(saved);
});

it('plays on with a damaged file, and says so', async () => {
  const ARCADE_HOME = scratch();
  const path = fileWith('{"steer": 5}', 'settings.json', ARCADE_HOME);
  const game = arcade('bricks', { env: { ARCADE_HOME } });
  await game.shows('"steer"');
  game.type('mq');
  expect(await game.exited).toBe(0);
  expect([game.text.includes('Cannot use'), readFileSync(path, 'utf8')]).toEqual([true, '{"steer": 5}']);
});

it('plays on where nothing can be saved', async () => {
  const game = arcade('bricks', { env: { ARCADE_HOME: join(fileWith(''), 'under-a-file') } });
  await game.shows('Welcome');
  game.type('mq');
  expect(await game.exited).toBe(0);
  expect(game.text).toContain('Cannot save');
});

it('keeps a score when the game is ended by a signal', async () => {
  const env = { ARCADE_HOME: scratch(), USER: 'ada' };
  const game = arcade('bricks --seed 2 --speed 2', { env });
  await game.shows('Welcome');
  game.type('\r');
  await game.shows(/score [1-9]/);
  game.child.kill('SIGHUP');
  await game.exited;
  expect((await json('scores', { env })).tables).toMatchObject([{ best: [{ name: 'ada' }] }]);
});
