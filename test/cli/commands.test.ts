import { afterEach, expect, it } from 'vitest';
import { cleanUp, headless, json } from '../support/pty.ts';

afterEach(cleanUp);

it('prints sim as the documented JSON, with match i on seed + i', async () => {
  const three = await json('sim pong --p1 AI-Hard --games 3 --seed 5');
  expect(three).toMatchObject({ game: 'pong', seats: { p1: 'ai-hard', p2: 'ai-normal' } });
  expect(Object.keys(three.matches[0])).toEqual(['seed', 'ticks', 'ended', 'winner', 'points', 'returns']);
  expect(three.summary.points[0]).toMatchObject({ mean: 10, high: 10 });
  expect((await json('sim pong --p1 ai-hard --games 1 --seed 7')).matches).toEqual([three.matches[2]]);
});

it('cuts a match off at --max-ticks', async () => {
  const { matches } = await json('sim pong --games 1 --max-ticks 100');
  expect(matches).toMatchObject([{ ticks: 100, ended: 'tick-limit', winner: null }]);
});

it('lists games, seats and controllers', async () => {
  const { games } = await json('list');
  expect(games[0].seats[1].controllers.map(({ name }) => name)).toContain('ai-edge');
  expect((await headless('list')).stdout).toMatch(/ai-hard +Predicts/);
});

it.each(['--help', 'pong --help', 'sim --help', 'sim pong --help'])('shows examples in %s', async (args) => {
  expect(await headless(args)).toMatchObject({ code: 0, stdout: expect.stringContaining('Examples:') });
});

it.each(['', 'pong', 'bricks', 'pacman'])('fits "%s --help" and a prompt into 80x24', async (command) => {
  const lines = (await headless(`${command} --help`)).stdout.split('\n');
  expect(lines.length).toBeLessThanOrEqual(24);
  expect(lines.filter(({ length }) => length > 80)).toEqual([]);
  expect(lines.join(' ')).toContain('--graphics');
});

it('explains the shared flags under help GAME', async () => {
  expect((await headless('help pong')).stdout).toMatch(/--calm +no flashing[\s\S]*--bot-log <file> +add/);
});

it('has a version', async () => {
  expect((await headless('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

it.each([
  ['pogn', 2, 'Did you mean pong?'],
  ['pong --p1 ai-esy', 2, 'Did you mean ai-easy?'],
  ['pong --speed 17', 2, 'from 0.25 to 16'],
  ['pong --points 1.5', 2, 'a whole number from 1 to 99'],
  ['tournament pong ai-easy --against ai-esy', 2, 'There is no controller "ai-esy"'],
  ['sim pong --gmes 3', 2, '--games'],
  ['pogn --p1 ai-easy', 2, 'Did you mean pong?'],
  ['--asci', 2, 'Did you mean --ascii?'],
  ['sim tetris', 2, 'pong, bricks, pacman'],
  ['sim', 2, 'Name a game'],
  ['sim pong --p1 human', 2, 'no keyboard'],
  ['sim \x1b[2J', 2, '"?[2J"'],
  ['pong', 1, 'arcade sim pong'],
])('refuses %j in two lines at most', async (args, code, cause) => {
  const result = await headless(args);
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
});

it('offers `human` only where a person can play', async () => {
  const [live, sim] = await Promise.all(['pong --p1 hman', 'sim pong --p1 hman'].map((args) => headless(args)));
  expect([live.stderr.includes('human'), sim.stderr]).toEqual([true, expect.not.stringContaining('human')]);
  const [liveHelp, simHelp] = await Promise.all(['help pong', 'sim pong --help'].map((args) => headless(args)));
  expect(liveHelp.stdout).toMatch(/Left: human, [^-]*ai-easy[\s\S]*model:FILE/);
  expect(simHelp.stdout).toContain('Left: ai-easy');
});
