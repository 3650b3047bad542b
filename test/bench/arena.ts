import { join } from 'node:path';
import { sum } from '../support/numbers.ts';
import { headless, json, scratch } from '../support/pty.ts';
import { atLeast, atMost, figure, NEVER, size, within, written } from './figures.ts';
import { requirePrograms } from './programs.ts';
import { probe, timed } from './usage.ts';

const TRAININGS = size(10, 1);
const MATCHES = size(20_000, 2000);

export async function training() {
  const runs = [];
  for (let seed = 1; seed <= TRAININGS; seed++) {
    const model = join(scratch(), 'model.txt');
    const [seconds] = await timed(() => headless(`train pong --seed ${seed} --out ${model}`));
    const { summary } = await json(`sim pong --p1 model:${model} --games 100`);
    runs.push({ seconds, returned: 100 * summary.returnRate[0].mean, won: 100 * summary.winRate[0].mean });
  }
  figure(`the slowest of ${TRAININGS} trainings`, Math.max(...runs.map(({ seconds }) => seconds)), 's', atMost(10));
  figure(
    'models that return 95% and win 80% against ai-normal',
    runs.filter(({ returned, won }) => returned >= 95 && won >= 80).length,
    `of ${TRAININGS}`,
    atLeast(9),
  );
  figure('the lowest return rate', Math.min(...runs.map(({ returned }) => returned)), '%');
  figure('the lowest win rate', Math.min(...runs.map(({ won }) => won)), '%');
}

export async function threads() {
  const sim = async (games, jobs) => {
    const { env, read } = probe();
    const [seconds, { stdout }] = await timed(() =>
      headless(`sim pong --games ${games} --jobs ${jobs} --json`, { env }),
    );
    return { seconds, stdout, ...(await read()) };
  };
  // A shared machine's speed drifts, so each is the middle one of three rounds.
  const rounds = [];
  while (rounds.length < size(3, 1))
    rounds.push([await sim(MATCHES / 10, 1), await sim(MATCHES, 1), await sim(MATCHES, 2)]);
  const [short, one, two] = [0, 1, 2].map(
    (run) => rounds.map((round) => round[run]).sort((a, b) => a.seconds - b.seconds)[rounds.length >> 1],
  );
  figure(`${written(MATCHES)} matches on one thread`, one.seconds, 's');
  figure('two threads are faster by', one.seconds / two.seconds, 'times', atLeast(1.7));
  figure('different outputs from one thread and two', new Set([one.stdout, two.stdout]).size - 1, '', NEVER);
  figure('ten times the games take', one.seconds / short.seconds, 'times', within(8, 12));
  figure('peak memory for each further match', (1000 * (one.peakMb - short.peakMb)) / (0.9 * MATCHES), 'kB');
}

export async function bots() {
  requirePrograms('python3');
  const bot = `exec:python3 -uc 'import sys\nfor _ in sys.stdin: print("none")'`;
  // Long matches: a bot is started for each, and Python's own start is not ours to measure.
  for (const [game, length] of [
    ['pong', `--points=${size(99, 11)}`],
    ['pacman', `--lives=${size(99, 9)}`],
  ]) {
    const [seconds, { matches }] = await timed(() =>
      json(['sim', game, '--p1', bot, length, `--games=${size(4, 1)}`, '--jobs', '1']),
    );
    figure(
      `a trivial Python bot in ${game}, its starts included`,
      sum(matches.map(({ ticks }) => ticks)) / seconds,
      'turns/s',
      atLeast(10_000),
    );
  }
}
