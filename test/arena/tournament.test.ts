import { afterEach, expect, it } from 'vitest';
import { rate } from '../../src/arena/ratings.ts';
import { needs } from '../support/needs.ts';
import { sum } from '../support/numbers.ts';
import { BIN, cleanUp, headless, json, run } from '../support/pty.ts';

afterEach(cleanUp);

/** As if every seed had gone alike. */
const rateOver = (seeds, points) =>
  rate(
    points,
    points.map((own) => Array(seeds).fill(sum(own) / seeds)),
  );

it('rates by the odds, and finitely for the unbeaten', async () => {
  // With the added draw this is 90 to 10, or 382 points.
  const [first, second] = await rateOver(50, [
    [0, 89.5],
    [9.5, 0],
  ]);
  expect([first.mean, second.mean]).toEqual([1691, 1309]);
  // Without it the rating is 1,695, with a standard error of 30.
  expect([first.low, first.high]).toEqual([1630, 1760]);
});

it('puts no interval on ratings whose gaps could be of any size', async () => {
  // Everyone has won and lost, but the first two have never lost to the others.
  const ratings = await rateOver(20, [
    [0, 20, 40, 40],
    [20, 0, 40, 40],
    [0, 0, 0, 20],
    [0, 0, 20, 0],
  ]);
  expect(ratings).toEqual([1882, 1882, 1118, 1118].map((mean) => ({ mean, low: null, high: null })));
});

it('plays a round robin on both sides of the same seeds', async () => {
  const { standings, matches } = await json('tournament pong ai-easy ai-hard ai-normal --games 5');
  expect(standings.map(({ name, wins, losses }) => `${name} ${wins}-${losses}`)).toEqual([
    'ai-hard 20-0',
    'ai-normal 10-10',
    'ai-easy 0-20',
  ]);
  expect(standings[1].against).toEqual({ 'ai-easy': 10, 'ai-hard': 0 });
  expect(new Set(matches.map(({ watch }) => watch)).size).toBe(30);
  const { seats: _, watch, ...record } = matches[17];
  expect((await json(`${watch.replace('arcade', 'sim')} --games 1`)).matches).toEqual([record]);
});

it('rates a draw as half a win', async () => {
  // Cut off this early, ai-hard has beaten ai-easy on some seeds and drawn the rest.
  const { standings } = await json('tournament pong ai-easy ai-hard --games 10 --points 1 --max-ticks 300');
  const [{ wins, losses, draws, rating }] = standings;
  expect([wins > 0, draws > 0]).toEqual([true, true]);
  const odds = (wins + draws / 2 + 0.5) / (losses + draws / 2 + 0.5);
  expect(rating.mean).toBe(Math.round(1500 + 200 * Math.log10(odds)));
});

it('prints a table, a grid, its doubts and a command', async () => {
  const { stdout } = await headless('tournament pong ai-normal ai-edge --games 2 --points 1');
  expect(stdout).toMatch(
    /rating[\s\S]*wins against[\s\S]*cannot be told apart[\s\S]*arcade pong --p1 ai-\w+ --p2 ai-\w+ --points 1 --seed 1/,
  );
});

it('ranks ghosts by the lowest score, and a forfeit last', async () => {
  const { standings, tooClose } = await json('tournament pacman exec:false random team --seat ghosts --p1 ai-easy');
  expect([standings.map(({ name }) => name), tooClose]).toEqual([['team', 'random', 'exec:false'], []]);
});

it.each([
  ['tournament pong ai-easy', 'Name 2 to 500'],
  ['tournament pong ai-easy AI-EASY', 'entered twice'],
  ['tournament pacman team classic --seat gosts', 'Did you mean ghosts?'],
  ['sim bricks --p1 model:x', 'has no models'],
])('refuses %s', async (args, cause) => {
  expect(await headless(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

it.each(['sim pacman --ghosts team --games 80', 'tournament pong ai-hard ai-normal ai-evolved --games 60'])(
  'gives the same bytes for any --jobs: %s',
  async (args) => {
    const [one, three] = [await headless(`${args} --json --jobs 1`), await headless(`${args} --json --jobs 3`)];
    expect(one.stdout).toContain('"seed": 60');
    expect(three).toEqual(one);
  },
);

it('ends quietly when its reader does', needs('bash'), async () => {
  const script = `set -o pipefail; ${process.execPath} ${BIN} sim pong --games 3000 --max-ticks 9 --json | head -1`;
  expect(await run('bash', ['--norc', '-c', script])).toEqual({ code: 0, stdout: '{\n', stderr: '' });
});

it.each([
  [6, []],
  [5, [['ai-hard', 'ai-easy']]],
])('counts a seed once, though it is won from both sides: %i', async (games, tooClose) => {
  expect(await json(`tournament pong ai-hard ai-easy --games ${games}`)).toMatchObject({
    tooClose,
    difference: { mean: 1 },
  });
});

it('gives the paired difference of two scores', async () => {
  const { matches, difference } = await json('tournament pacman ai-normal ai-random --games 5');
  expect(difference.mean).toBe(sum(matches.slice(0, 5).map(({ score }, at) => score - matches[5 + at].score)) / 5);
  expect((await headless('tournament pacman ai-normal ai-random --games 5')).stdout).toMatch(
    /ai-normal less ai-random.*\(.* to .*\)/,
  );
});
