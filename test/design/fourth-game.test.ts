// The measure of the design: a game is one folder and one line in the list. Here that line is added in a copy.

import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, Program, run, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';

let bin;
const json = async (...args) => JSON.parse((await run(process.execPath, [bin, ...args, '--json'])).stdout);

beforeAll(async () => {
  const copy = scratch();
  for (const part of ['bin', 'src', 'test/design', 'package.json'])
    cpSync(packageFile(part), join(copy, part), { recursive: true });
  symlinkSync(packageFile('node_modules'), join(copy, 'node_modules'));
  bin = join(copy, 'bin/arcade.js');
  // As under npx, the command itself builds what is missing, and then what has changed.
  const listed = async () => (await run(process.execPath, [bin, 'list'], { env: { npm_command: 'exec' } })).stdout;
  expect(await listed()).toContain('pacman');
  const list = join(copy, 'src/games/index.ts');
  const withTally = readFileSync(list, 'utf8').replace('pacman];', 'pacman, tally];');
  writeFileSync(list, `import { tally } from '../../test/design/tally.ts';\n${withTally}`);
  expect(await listed()).toContain('tally');
});
afterAll(() => stopServers().then(cleanUp));

it('fits one page', () => {
  expect(readFileSync(packageFile('test/design/tally.ts'), 'utf8').split('\n').length).toBeLessThanOrEqual(60);
});

it('is in list, sim and tournaments, and takes outside bots', async () => {
  expect((await json('list')).games.at(-1).id).toBe('tally');
  const { matches } = await json(
    'sim',
    'tally',
    '--goal',
    '3',
    '--games',
    '1',
    '--p1',
    'exec:while read a; do echo up; done',
  );
  expect(matches).toEqual([{ seed: 1, ticks: 3, ended: 'finished', score: 3 }]);
  const { standings } = await json('tournament', 'tally', 'ai-easy', 'ai-normal', '--max-ticks', '9');
  expect(standings.map(({ name }) => name)).toEqual(['ai-normal', 'ai-easy']);
});

it('is in the menu, plays itself there, and keeps scores', async () => {
  const menu = new Program(process.execPath, [bin]);
  await menu.shows('Tally');
  menu.type('sss');
  await menu.shows(/ai-normal .* has counted 5/);
  menu.type('\r\r\rw');
  await menu.shows('A high score!');
});

it('is played in a room', needs('ssh'), async () => {
  const server = await serve('', { node: [bin] });
  const ada = server.visit('ada', 'tally --room den');
  await ada.shows(/ada .* has counted 0/);
  const bob = server.visit('bob', 'tally --room den --watch');
  await bob.shows(/ada .* has counted 0/);
  ada.type('\rw');
  await bob.shows(/ada .* has counted 5/);
});
