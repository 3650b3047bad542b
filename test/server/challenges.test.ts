import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { needs } from '../support/needs.ts';
import { cleanUp, headless, json, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

it('gives each visitor one try at the day, and a board', needs('ssh'), async () => {
  const server = await serve();
  const ada = server.visit('ada', 'daily');
  await ada.shows('Your first try counts');
  ada.type('\r');
  await ada.until(() => !ada.text.includes('first try'));
  ada.type('qq');
  await ada.exited;
  expect(ada.text).toMatch(/arcade daily \d{4}-[\s\S]*streak 1/);
  await server.visit('ADA', 'daily').shows('Practice');
  await server.visit('bob', 'daily').shows(/(?=[\s\S]*Your first try counts)[\s\S]*1 +ada/);
});

it('takes whoever dropped from the daily back to it, when they ask for it again', needs('ssh'), async () => {
  const server = await serve();
  const first = server.visit('ada', 'daily');
  await first.shows('Your first try counts');
  first.type('\r');
  await first.until(() => !first.text.includes('first try'));
  first.child.kill('SIGKILL');
  await server.logs(/the link dropped/);
  const second = server.visit('ada', 'daily');
  await server.logs(/rejoined/);
  second.type('q');
  await second.shows("Today's try ends here");
});

it('has the gauntlet, modes and mazes, but never a maze from a file', needs('ssh'), async () => {
  const server = await serve();
  await server.visit('ada', 'pong --gauntlet').shows(/GAUNTLET.*1 of 8/);
  await server.visit('ada', 'pacman --mode rush --maze random --room den').shows('Enter to play');
  const file = join(scratch(), 'maze');
  writeFileSync(file, 'secret');
  expect(await server.ask(`pacman --maze ${file}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There is no maze'),
  });
  expect(await server.ask('pong --gauntlet --room den')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('one person'),
  });
});

it.each([
  ['pong --gauntlet --p2 ai-easy', 'for one person'],
  ['daily --date 2999-01-01', 'not out yet'],
  ['sim pacman --maze orchrd', 'Did you mean orchard?'],
  ['sim bricks --mode campain', 'Did you mean campaign?'],
  ['sim bricks --mode campaign --endless', 'only with --mode classic'],
])('refuses %s', async (args, cause) => {
  expect(await headless(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

it('lists the modes and mazes, and prints them in the way to watch a match', async () => {
  const { games } = await json('list');
  expect(games.map(({ modes }) => modes.join())).toEqual(['classic,spin', 'classic,campaign', 'classic,rush']);
  expect(games[2].mazes).toHaveLength(6);
  const { matches } = await json('tournament pong ai-easy ai-normal --mode spin --games 1');
  expect([matches[0].watch, Math.max(...matches[0].points)]).toEqual([
    expect.stringContaining('--mode spin --seed 1'),
    5,
  ]);
});
