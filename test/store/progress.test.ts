// Progress and par, in the built command.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { packageFile } from '../../src/paths.ts';
import { progressFile } from '../../src/store/progress.ts';
import { matchOf } from '../support/games.ts';
import { needs } from '../support/needs.ts';
import { arcade, cleanUp, scratch } from '../support/pty.ts';
import { NO_KEY, newKey, serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

const SAMPLE = packageFile('test/store/samples/progress-1.json');
const TWO = 'pong --p1 human --p2 human --points 1 --speed 16 --calm';
const storedIn = (home) => progressFile(join(home, 'progress.json')).read().people[0];

it('opens its first format whole, and shows it', async () => {
  const { version, ...stored } = JSON.parse(readFileSync(SAMPLE, 'utf8'));
  expect([version, progressFile(SAMPLE).read()]).toEqual([1, stored]);
  const ARCADE_HOME = scratch();
  copyFileSync(SAMPLE, join(ARCADE_HOME, 'progress.json'));
  await arcade('', { env: { ARCADE_HOME } }).shows(
    /Campaign, wall 4 of 12[\s\S]*4 of 8 beaten[\s\S]*against Hard[\s\S]*ada 3–2 bob/,
  );
});

it('keeps every win of two games at once, though both are killed', async () => {
  const ARCADE_HOME = scratch();
  const playThree = async (seed) => {
    const game = arcade(`${TWO} --seed ${seed}`, { env: { ARCADE_HOME } });
    for (let match = 0; match < 3; match++) {
      await game.shows('to start');
      // Both paddles leave the middle, so the first ball decides.
      game.type('w\x1b[A\r');
      await game.shows('for a rematch');
      game.type('\r');
    }
    return game;
  };
  const games = await Promise.all([1, 100].map(playThree));
  const wins = () => storedIn(ARCADE_HOME)?.tallies[0]?.wins.reduce((a, b) => a + b);
  await games[0].until(() => wins() === 6);
  for (const { child } of games) child.kill('SIGKILL');
  await Promise.all(games.map(({ exited }) => exited));
  const [, left, right] = await arcade('', { env: { ARCADE_HOME } }).shows(/Two players +\w+ (\d)–(\d) friend/);
  expect(Number(left) + Number(right)).toBe(6);
});

it('names the fault of a damaged file, leaves it alone, and counts on for the visit', async () => {
  const ARCADE_HOME = scratch();
  const damaged = readFileSync(SAMPLE, 'utf8').replace('"beaten": 4', '"beaten": "four"');
  writeFileSync(join(ARCADE_HOME, 'progress.json'), damaged);
  const game = arcade(TWO, { env: { ARCADE_HOME } });
  await game.shows('to start');
  game.type('w\x1b[A\r');
  await game.shows(/Matches won: \w+ (1, friend 0|0, friend 1)/);
  game.type('q');
  await game.exited;
  expect(game.output.match(/Cannot use \S+progress\.json: on line \d+, .*beaten.* It is kept as it is/g)).toHaveLength(
    1,
  );
  expect(readFileSync(join(ARCADE_HOME, 'progress.json'), 'utf8')).toBe(damaged);
});

it('keeps progress on a server by key, and none for a guest', needs('ssh', 'ssh-keygen'), async () => {
  const [server, key] = [await serve(), await newKey()];
  for (const [name, terminal] of [
    ['ada', key],
    ['cy', NO_KEY],
  ]) {
    const visitor = server.visit(name, 'pacman --mode rush', terminal);
    await visitor.shows('to start');
    visitor.type('\r');
    await visitor.shows('READY');
  }
  const stored = () => progressFile(join(server.home, 'server-progress.json')).read().people;
  const renamed = server.visit('other', '', key);
  await renamed.shows('Play alone');
  renamed.type('\r');
  await renamed.shows(/Continue +Pac-Man, rush/);
  for (const [name, terminal] of [
    ['bob', {}],
    ['cy', NO_KEY],
  ]) {
    const visitor = server.visit(name, '', terminal);
    await visitor.shows('Play alone');
    visitor.type('\r');
    await visitor.shows(/Start +Gauntlet/);
  }
  expect(stored()).toHaveLength(1);
});

it('works out par on another thread, as sim would', async () => {
  const game = arcade('bricks --seed 2 --speed 16 --endless --calm');
  await game.until(() =>
    game.text.includes('GAME OVER') ? true : /Enter or|resume/.test(game.text) && game.type('p'),
  );
  const match = matchOf(bricks, ['ai-normal'], 2, { endless: 1 });
  match.run(36_000);
  if (await game.shows('What is your name')) game.type('\r');
  await game.shows(new RegExp(`Normal AI \\S+ +${match.state.score}\\b`));
  game.type('q');
  expect(await game.exited).toBe(0);
});
