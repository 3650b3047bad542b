import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { openReplay } from '../../src/replay/open.ts';
import { whyItEnds } from '../../src/screens/replay/words.ts';
import { IDLE } from '../support/class.ts';
import { cleanUp, headless, json, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const quitsAfter = (lines, answer) =>
  `exec:n=0; while [ $n -lt ${lines} ] && read -r a; do echo ${answer}; n=$((n+1)); done`;

it.each([
  ['moves', `echo Hello; ${IDLE}`, { ticks: 0, annulled: true, reason: expect.stringContaining('Banners') }],
  [
    '"ready"',
    `echo Hello; read a; echo ready; ${IDLE}`,
    { ticks: 0, reason: expect.stringContaining('Its first line, "Hello"') },
  ],
])('forfeits a bot with a banner alike on every run, if it answers the hello with %s', async (_, bot, forfeit) => {
  const { matches } = await json(['sim', 'pong', '--p1', `exec:${bot}`, '--games=8', '--points=1']);
  expect(matches).toMatchObject(Array(8).fill({ ...forfeit, points: [0, 0], winner: 'p2' }));
});

it.each([
  ['says goodbye', `${IDLE}echo Bye`],
  ['crashes on it', 'while read -r a; do case $a in *result*) exit 9;; esac; echo none; done'],
  ['answers nonsense', 'while read -r a; do case $a in *result*) echo Hm;; *) echo none;; esac; done'],
])('does not hold the last message against a bot that %s', async (_, bot) => {
  expect((await json(['sim', 'pong', '--p1', `exec:${bot}`, '--games=1', '--points=1'])).matches[0].ended).toBe(
    'finished',
  );
});

it('tells a bot the last point, as a replay of its messages does', async () => {
  const cwd = scratch();
  const bot = 'exec:while read -r a; do echo "$a" >> told; echo up; done';
  const [{ replay, ticks }] = (
    await json(['sim', 'pong', '--p1', bot, '--games=1', '--points=2', '--replays=.'], { cwd })
  ).matches;
  const told = readFileSync(join(cwd, 'told'), 'utf8');
  const { result, ...last } = JSON.parse(told.trim().split('\n').at(-1));
  expect(last).toMatchObject({ type: 'end', tick: ticks, points: [0, 2] });
  expect(result).toEqual({ ticks, ended: 'finished', winner: 'p2', points: [0, 2], returns: expect.any(Array) });
  expect((await headless(['replay', replay, '--messages=p1'], { cwd })).stdout).toBe(told);
});

it('keeps both failures', async () => {
  const args = 'tournament pong exec:./no-a exec:./no-b --games 3';
  const { standings } = await json(args);
  expect(standings).toMatchObject(
    ['a', 'b'].map((name) => ({ forfeits: 6, reason: expect.stringContaining(`no-${name}`) })),
  );
  expect((await headless(args)).stdout).toMatch(/no-a: not found[\s\S]*no-b: not found/);
});

const CRASH = `exec:printf 'Traceback\\nx: int | None\\n' >&2; exit 1`;
const CRASH_LINES = /The bot exited with code 1\n +Its standard error ended:\n +Traceback\n +x: int \| None\n/;

it("keeps a bar in a bot's standard error: in a report, a journal, a replay and check", async () => {
  const cwd = scratch();
  const args = ['sim', 'pong', '--p1', CRASH, '--games=1', '--replays=out', '--resume=journal', '--csv=rows.csv'];
  const [played, resumed] = [await headless(args, { cwd }), await headless(args, { cwd })];
  expect(played.stdout).toMatch(CRASH_LINES);
  expect(resumed.stdout).toBe(played.stdout);
  expect((await headless(['check', 'pong', CRASH])).stdout).toMatch(CRASH_LINES);
  const [{ replay, ...record }] = (await json(args, { cwd })).matches;
  const reason = 'The bot exited with code 1\nIts standard error ended: Traceback | x: int | None';
  const ending = { ended: 'forfeit', reason, forfeitedBy: 'p1', forfeits: { p1: reason }, winner: 'p2' };
  expect(record).toEqual({ seed: 1, ticks: 0, ...ending, points: [0, 0], returns: [0, 0] });
  expect((await json(['replay', replay], { cwd })).matches).toEqual([record]);
  expect(readFileSync(join(cwd, 'rows.csv'), 'utf8')).toContain(`"${reason.replace('\n', '. ')}"`);
  expect(whyItEnds(openReplay(join(cwd, replay)))).toEqual([
    'p1 forfeits. The bot exited with code 1',
    'x: int | None',
  ]);
});

it("shows the reason in the first release's replays and journals", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'journal'), readFileSync(packageFile('test/arena/samples/forfeit-journal.jsonl')));
  const args = ['sim', 'pong', '--p1', 'exec:echo one >&2; echo two >&2; exit 1', '--games=1', '--resume=journal'];
  expect((await headless(args, { cwd })).stdout).toMatch(/code 1\n +Its standard error ended:\n +one\n +two\n/);
  const replay = openReplay(packageFile('test/arena/samples/forfeit.replay'));
  expect(whyItEnds(replay)).toEqual(['p1 forfeits. The bot exited with code 1', 'two']);
});

const NONE = { mean: null, low: null, high: null };

it.each([
  ['pacman --ghosts', 'none none none none', { score: NONE, level: NONE, ticks: NONE }],
  ['bricks --p1', 'none', { lives: NONE, cleared: NONE }],
  ['pong --p1', 'none', { points: [NONE, NONE], returnRate: [NONE, NONE], winRate: [{ mean: 0 }, { mean: 1 }] }],
])('has no means where every match was forfeited: %s', async (seat, answer, summary) => {
  const run = await json(['sim', ...seat.split(' '), quitsAfter(101, answer), '--games=2']);
  expect(run).toMatchObject({ matches: [{ ticks: 100 }, { ticks: 100 }], summary });
});

it('leaves a forfeit out of the means, and counts it apart', async () => {
  const cwd = scratch();
  const ghosts = `exec:[ -e failed ] || { : > failed; exit 1; }; while read -r a; do echo none none none none; done`;
  const args = ['sim', 'pacman', '--ghosts', ghosts, '--games=3', '--max-ticks=300', '--jobs=1'];
  const { matches, summary } = await json(args, { cwd });
  expect(summary).toMatchObject({
    ended: { forfeit: 1, 'tick-limit': 2 },
    score: { mean: (matches[1].score + matches[2].score) / 2 },
    ticks: { mean: 300, high: 300 },
  });
});

it('keeps the columns of the CSV where nobody has a mean', async () => {
  const csv = join(scratch(), 'grades.csv');
  await headless(['tournament', 'bricks', 'a=exec:false', 'b=exec:false', '--games=1', `--csv=${csv}`]);
  const [header, row] = readFileSync(csv, 'utf8').replaceAll('"', '').split('\r\n');
  expect(header).toContain('name,matches,score,score_low,score_high,ticks,ticks_low,ticks_high,');
  expect(row).toContain('a,1,,,,,,,');
});

it('says so when the common opponent forfeits, and gives nobody a score for it', async () => {
  const args = ['tournament', 'pacman', 'ai-easy', 'ai-normal', '--ghosts=exec:false', '--games=1'];
  expect((await json(args)).standings[0]).toMatchObject({ score: NONE, forfeits: 0 });
  expect((await headless(args)).stdout).toContain('exec:false forfeited 2');
});

it('gives a forfeit on time one result, whenever it came', async () => {
  const record = async (lines) => {
    const bot = `b=${quitsAfter(lines, 'left')}; echo at $n >&2; sleep 9`;
    return (await json(['sim', 'pacman', '--p1', bot, '--games=1', '--bot-timeout=400'])).matches;
  };
  const [early, late] = [await record(3), await record(200)];
  expect([late, late[0].score, late[0].ticks]).toEqual([early, 0, 0]);
});

it('logs whole lines, each with its entrant, seed and tick', async () => {
  const log = join(scratch(), 'log');
  const bot = (name) => `${name}=exec:printf '${name}\\033' >&2; read a; echo none; read a; echo '-end' >&2`;
  await json([
    'sim',
    'pong',
    '--p1',
    bot('a'),
    '--p2',
    bot('b'),
    '--games=1',
    '--seed=7',
    '--bot-timeout=300',
    `--bot-log=${log}`,
  ]);
  expect(readFileSync(log, 'utf8').trim().split('\n').sort()).toEqual([
    '[a as p1, seed 7, tick 0] a?-end',
    '[b as p2, seed 7, tick 0] b?-end',
  ]);
});

it('prints a command that runs, past the highest seed too', async () => {
  const { matches } = await json('tournament pong ai-easy ai-hard --seed 4294967295 --games 2 --points 1');
  const { seats: _, watch, ...record } = matches[1];
  expect((await json(`${watch.replace('arcade', 'sim')} --games 1`)).matches).toEqual([{ ...record, seed: 0 }]);
});
