import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterEach, describe, expect, it } from 'vitest';
import { textWidth } from '../../src/gfx/text.ts';
import { CLASS, folderOf, IDLE } from '../support/class.ts';
import { needs } from '../support/needs.ts';
import { BIN, cleanUp, headless, json, run, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const ONE = ['--against', 'ai-easy', '--games', '1', '--max-ticks', '3'];

it('takes a class to a CSV with replays, the same for any --jobs', {
  ...needs('python3', 'bwrap'),
  timeout: 120_000,
}, async () => {
  const [folder, cwd] = [folderOf(CLASS), scratch()];
  const flags = '--against ai-easy --games 1 --seed 1 --points 2 --bot-budget 1.5 --replays replays --csv grades.csv';
  const grade = async (jobs) => {
    const { stdout } = await headless(
      ['tournament', 'pong', '--entrants', folder, ...flags.split(' '), '--jobs', jobs],
      { cwd },
    );
    return { stdout, csv: readFileSync(join(cwd, 'grades.csv'), 'utf8') };
  };
  const { stdout, csv } = await grade('2');
  const rows = parse(csv, { bom: true, columns: true });
  const reasons = Object.fromEntries(rows.map(({ name, reason }) => [name, reason]));
  const like = (pattern) => expect.stringMatching(pattern);
  const sound = [
    'ada',
    'Zoë Müller',
    'lone.py',
    'nested',
    'script',
    'windows',
    'helper',
    'dice',
    'noisy',
    "'=1+1",
    `'-it's $(odd), "very"`,
  ];
  expect(reasons).toEqual({
    ...Object.fromEntries(sound.map((name) => [name, ''])),
    slow: 'The bot took more than 1.5 s in all (--bot-budget)',
    crash: like(/exited with code 1.*ZeroDivisionError/),
    typo: like(/File "\.\/bot.py".*SyntaxError/),
    chatty: like(/answered "=thinking".*standard error/),
    banner: like(/more than one line/),
    looping: like(/did not answer a state within 1000 ms/),
    empty: 'There is nothing to run: its folder is empty',
    'essay.pdf': like(/a .pdf file is no program/),
    two: like(/several programs/),
  });
  expect([csv[0], csv.includes('\r\n'), rows[0].winRate, rows.at(-1).margin]).toEqual(['\ufeff', true, '1', '']);
  expect(Math.max(...stdout.split('\n').map(textWidth))).toBeLessThanOrEqual(80);
  for (const name of ['ada', 'crash', 'slow', 'banner', 'empty']) {
    const row = rows.find((one) => one.name === name);
    const { seats, matches } = await json(['replay', row.replay], { cwd });
    expect([Object.values(seats), matches[0].reason?.replace('\n', '. ') ?? '']).toEqual([
      expect.arrayContaining([name]),
      row.reason,
    ]);
  }
  expect(rows.every(({ replay }) => existsSync(join(cwd, replay)))).toBe(true);
  expect(await grade('1')).toEqual({ stdout, csv });
});

it(
  'gives a submission a folder of its own, a fixed environment and a seed that is not from the file',
  needs('bwrap'),
  async () => {
    const spy = `ls >&2; env >&2; while read -r line; do echo "$line" >&2; echo none; done`;
    const folder = folderOf({
      'in/spy.sh': spy,
      'in/other.sh': IDLE,
      seeds: '\ufeff# secret\r\n 987654321 ,\r\n\r\n123456789\r\n',
    });
    const args = 'tournament bricks --entrants in --seeds-file seeds --max-ticks 1 --bot-log log';
    const { matches } = await json(args, { cwd: folder, env: { SECRET: 'x' } });
    const told = readFileSync(join(folder, 'log'), 'utf8').replace(/^\[.*?tick \d+\] /gm, '');
    expect(matches.map(({ seed }) => seed)).toEqual([987654321, 123456789, 987654321, 123456789]);
    expect(told).not.toMatch(/SECRET|ARCADE_HOME|other|987654321|123456789/);
    expect([told.includes('PYTHONHASHSEED=0'), new Set(told.match(/"seed":\d+/g)).size]).toEqual([true, 2]);
  },
);

it.each([
  ['1\nx', 'on line 2, "x" is no whole number'],
  ['4294967296', 'is no whole number'],
  ['7 7', 'comes twice'],
  ['# none', 'it has no seed'],
])('refuses the seeds %j', async (seeds, cause) => {
  expect((await headless('sim pong --seeds-file seeds', { cwd: folderOf({ seeds }) })).stderr).toContain(cause);
});

it('refuses more than 16 MB of seeds, and more than a million matches', async () => {
  const cwd = folderOf({ seeds: '1'.padEnd(16_000_001) });
  expect((await headless('sim pong --seeds-file seeds', { cwd })).stderr).toContain('larger than 16000 kB');
  expect((await headless('sim pong --games 1000001')).stderr).toMatch(/from 1 to 1,?000,?000\b/);
});

it('fits 100 entrants into 80 columns, in groups, with names that differ only at the end', async () => {
  const names = Array.from(
    { length: 100 },
    (_, at) => `${'a long name '.repeat(5)}${at}=${at < 30 ? 'ai-hard' : 'ai-easy'}`,
  );
  const { stdout } = await headless([
    'tournament',
    'pong',
    ...names,
    '--against',
    'ai-normal',
    '--games',
    '6',
    '--points',
    '3',
  ]);
  const rows = stdout.split('\n').filter((line) => /^ *\d+ {2}a long/.test(line));
  expect(new Set(rows.map((row) => /a long.*?name \d+|….*?\d+/.exec(row)[0])).size).toBe(100);
  expect(rows.flatMap((row, at) => (row.includes('|') ? [] : at))).toEqual([0, 30]);
  expect(Math.max(...stdout.split('\n').map(textWidth))).toBeLessThanOrEqual(80);
});

it('suggests --against for a round robin past the limit', async () => {
  const names = Array.from({ length: 300 }, (_, at) => `n${at}=ai-easy`);
  expect(await headless(['tournament', 'pong', ...names])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--against'),
  });
});

it('never splits exec: at an equals sign, and names a seat', async () => {
  const { seats, matches } = await json([
    'sim',
    'pong',
    '--p1',
    `exec:A=1; ${IDLE}`,
    '--p2',
    'Zoë = ai-easy',
    '--games=1',
    '--points=1',
  ]);
  expect([seats, matches[0].ended]).toEqual([{ p1: `exec:A=1; ${IDLE}`, p2: 'Zoë' }, 'finished']);
});

it('finds a wrapper from any folder, and keeps it in the command to watch', async () => {
  const cwd = folderOf({ 'in/a.sh': `[ "$WRAPPED" ] && ${IDLE}`, 'wrap.sh': 'WRAPPED=1 exec "$@"' });
  const { matches } = await json(['tournament', 'pong', '--entrants=in', ...ONE, '--bot-wrapper=sh wrap.sh'], { cwd });
  expect(matches[0]).toMatchObject({
    ended: 'tick-limit',
    watch: expect.stringContaining('--bot-wrapper "sh wrap.sh"'),
  });
});

it.each([
  ['--bot-wrapper=./no-such', 'no-such: not found'],
  ['--seeds-file=seeds --csv=./seeds', 'are both'],
  ['--csv=in/grades.csv', 'would be an entrant'],
])('refuses %s before any match', async (flags, cause) => {
  const cwd = folderOf({ 'in/a.sh': IDLE, seeds: '1' });
  expect(await headless(`tournament bricks --entrants=in ${flags}`, { cwd })).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

it("reports the message of a Node bot's error, and not its stack", async () => {
  const cwd = folderOf({ 'bot.mjs': "import { createMatch } from 'tty-arcade'; createMatch('pang');" });
  expect((await headless('check pong bot.mjs', { cwd })).stdout).toMatch(/Did\s+you\s+mean\s+pong/);
});

describe('check', needs('python3'), () => {
  it.each([
    ['ada', 0, /ok +It answers all[\s\S]*same moves\.\n\nIt is ready/],
    ['slow', 0, /note +It is slow/],
    ['script', 0, /It never moves/],
    ['crash', 1, /WRONG +It forfeits at tick 40[\s\S]*ZeroDivisionError/],
    ['banner', 1, /more than one line/],
    ['hidden', 1, /starting with "Hello"/],
    ['unseeded', 0, /played differently/],
    ['fussy', 0, /fails after the last message/],
    ['empty', 1, /its folder is empty/],
  ])('says what there is to say of %s', async (name, code, text) => {
    const cwd = folderOf({
      ...CLASS,
      'hidden/bot.sh': 'echo Hello; while read -r line; do case $line in *\\"end\\",*) ;; *) echo up;; esac; done',
      'unseeded/bot.py': CLASS['dice/bot.py'].replace('message["seed"]', ''),
      'fussy/bot.sh': 'while read -r line; do case $line in *\\"end\\",*) exit 3;; *) echo up;; esac; done',
    });
    expect(await run(process.execPath, [BIN, 'check', 'pong', name, '--points=1'], { cwd })).toMatchObject({
      code,
      stdout: expect.stringMatching(text),
    });
  });
});
