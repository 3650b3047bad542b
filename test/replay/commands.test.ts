import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { openReplay } from '../../src/replay/open.ts';
import { Thoughts } from '../../src/screens/replay/thoughts.ts';
import { arcade, cleanUp, headless, json, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const SAMPLE = packageFile('test/replay/samples/pacman-classic.replay');
const DRAWS = `exec:while read -r line; do echo "$line" >> told; echo '{"move": "up", "say": "hi", "target": [30, 40]}'; done`;

it.each([
  ['pong --mode spin', ['--p2', DRAWS]],
  ['pong', ['--p1', 'exec:read a; echo ok; read a; echo up; read a; echo no']],
  ['pacman --max-ticks 900', ['--maze', packageFile('docs/examples/maze.txt')]],
])('gives the result that sim did, with no other file (%s)', async (args, more) => {
  const cwd = scratch();
  const run = await json(['sim', ...args.split(' '), ...more, '--games=2', '--replays=out'], { cwd });
  for (const { replay, ...match } of run.matches) {
    expect(await json(['replay', replay], { cwd })).toEqual({ game: run.game, seats: run.seats, matches: [match] });
  }
});

it('prints the very lines that a bot was sent, and keeps what it drew', async () => {
  const cwd = scratch();
  const [{ replay }] = (await json(['sim', 'pong', '--p2', DRAWS, '--games=1', '--points=1', '--replays=.'], { cwd }))
    .matches;
  expect((await headless(['replay', replay, '--messages', 'p2'], { cwd })).stdout).toBe(
    readFileSync(join(cwd, 'told'), 'utf8'),
  );
  const opened = openReplay(join(cwd, replay));
  expect(new Thoughts(opened).at(opened.seek(5).match)[1]).toMatchObject([{ label: 'hi', target: { x: 402, y: 40 } }]);
});

it.each([
  ['{"move": "sideways"}', 'not one of up'],
  ['{"say": "hi"}', 'no "move"'],
  ['{"move": "up", "target": [1]}', '"target" needs [x, y]'],
  ['{"move": ', 'not JSON'],
])('forfeits for the answer %s', async (answer, cause) => {
  const { matches } = await json([
    'sim',
    'pong',
    '--games=1',
    '--p1',
    `exec:while read -r a; do echo '${answer}'; done`,
  ]);
  expect(matches[0].reason).toContain(cause);
});

it('gives each match of a tournament its own file, as the way to watch it', async () => {
  const { matches } = await json('tournament pong ai-easy ai-normal --games 2 --replays out', { cwd: scratch() });
  expect(new Set(matches.map(({ replay }) => replay)).size).toBe(4);
  expect(matches[0].watch).toBe(`arcade replay ${matches[0].replay}`);
});

it('gives a second run the same file, and other rules another', async () => {
  const cwd = scratch();
  for (const points of [1, 1, 2]) await json(`sim pong --games 1 --points ${points} --replays .`, { cwd });
  expect(readdirSync(cwd)).toHaveLength(2);
});

it('lists the first 200 of a folder', async () => {
  const folder = scratch();
  for (let n = 1; n <= 203; n++) writeFileSync(join(folder, `${n}.replay`), '');
  expect((await headless(['replay', folder])).stdout).toMatch(/\b200\.replay.*\nand 3 more\n$/);
});

it('keeps a match that was played, lists it, and opens it as last', async () => {
  const env = { ARCADE_HOME: scratch() };
  mkdirSync(join(env.ARCADE_HOME, 'replays'));
  writeFileSync(join(env.ARCADE_HOME, 'replays/2020-01-01T000000000Z-pacman-1.replay'), readFileSync(SAMPLE));
  const game = arcade('pong --p1 ai-hard --p2 ai-easy --points 1 --speed 16', { env });
  await game.shows('E watch');
  game.type('e');
  await game.shows('take over');
  game.type('q');
  await game.exited;
  expect((await headless('replay', { env })).stdout).toMatch(
    /Pong +ai-hard 1-0 ai-easy, in 0:\d\d .*\.replay\n.*Pac-Man.*\n$/,
  );
  expect((await json('replay last', { env })).matches).toMatchObject([{ ended: 'finished', winner: 'p1' }]);
});

it('opens a little before an event', async () => {
  const deaths = openReplay(SAMPLE).marks.filter(({ kind }) => kind === 'death');
  const viewer = arcade(['replay', SAMPLE, '--at', 'death:2']);
  await viewer.shows('take over');
  viewer.type(' ');
  const before = deaths[1].tick - Number((await viewer.shows(/tick (\d+)/))[1]);
  expect(before > 0 && before <= 180).toBe(true);
});

it('turns a replay into an asciicast without a terminal', async () => {
  const cast = join(scratch(), 'out.cast');
  expect((await headless(['replay', SAMPLE, '--record', cast])).code).toBe(0);
  const events = readFileSync(cast, 'utf8').trim().split('\n').slice(1).map(JSON.parse);
  expect(events.at(-1)[0]).toBeGreaterThan(openReplay(SAMPLE).ticks / 60);
  expect(events[1][2]).toContain('SCORE');
});

it('says that a file is cut short, and refuses one that is no replay or too large', async () => {
  const file = join(scratch(), 'a');
  const outcomeOf = (content) => {
    writeFileSync(file, content);
    return headless(['replay', file, '--json']);
  };
  expect(await outcomeOf(readFileSync(SAMPLE).subarray(0, -20))).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('cut short'),
  });
  expect(await outcomeOf(Buffer.from([0x89, 0xff]))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not text'),
  });
  expect(await outcomeOf(Buffer.alloc(33e6))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('larger than'),
  });
});

it.each([
  ['--at death:9', 'this replay has 3'],
  ['--at deth:1', 'Did you mean death?'],
  ['--at 1e9', 'such as death:2'],
  ['--messages p2', 'p1, ghosts'],
])('refuses %s', async (flags, cause) => {
  expect(await headless(['replay', SAMPLE, ...flags.split(' ')])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});
