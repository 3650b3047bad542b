// Matches without a screen, by the built command. Its start counts in each time.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { folderOf, IDLE } from '../support/class.ts';
import { sum } from '../support/numbers.ts';
import { BIN, environment, headless, json, scratch } from '../support/pty.ts';
import { figure, higher, lower, median } from './figures.ts';
import { requirePrograms } from './programs.ts';
import { sim } from './sim.ts';
import { probe, timed } from './usage.ts';

const ANSWERS = `exec:python3 -uc 'import sys\nfor _ in sys.stdin: print("none")'`;

const secondsFor = async (args, options = {}) => (await timed(() => json(args, options)))[0];

async function tickRate(title, args, words = []) {
  const [seconds, { matches }] = await timed(() => sim(args, words));
  figure(`Ticks a second ${title}`, sum(matches.map(({ ticks }) => ticks)) / seconds, '', higher('time'));
}

async function threads() {
  const gains = [];
  const on = async (jobs) => (await timed(() => headless(`sim pong --games 10000 --jobs ${jobs}`)))[0];
  while (gains.length < 3) gains.push((await on(1)) / (await on(2)));
  figure('Two threads, over one', median(gains), 'times', higher('ratio'));
}

/** The output is thrown away, since it is longer than a string can be. */
async function longRun() {
  const { env, read } = probe();
  const args = 'tournament pong ai-easy ai-edge --games 500000 --points 1 --resume journal --json'.split(' ');
  const child = spawn(process.execPath, [BIN, ...args], { cwd: scratch(), env: environment(env), stdio: 'ignore' });
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`The tournament ended with ${code}`);
  figure('Memory for a million matches with --json and a journal', (await read()).peakMb, 'MB', lower('ratio'));
}

/** With a small project: a script, twenty more files and a model of 1 MB. */
async function sandbox() {
  const extras = Array.from({ length: 20 }, (_, at) => [`in/a/data/${at}.txt`, 'x'.repeat(5000)]);
  const cwd = folderOf({ 'in/a/bot.sh': IDLE, 'in/a/model.bin': 'x'.repeat(1e6), ...Object.fromEntries(extras) });
  const msEach = async (bot) =>
    5 * (await secondsFor(`sim bricks ${bot} --games 200 --max-ticks 10 --jobs 1`, { cwd }));
  const added = (await msEach('--entrants in --p1 entrant:a')) - (await msEach('--p1 in/a'));
  figure('What the sandbox adds to a match', added, 'ms', lower('time'));
}

export async function run() {
  requirePrograms('python3', 'bwrap');
  await tickRate('in Pong, two ai-normals', 'pong --games 4000');
  await tickRate('in Pac-Man, ai-greedy against classic', 'pacman --p1 ai-greedy --games 1500');
  await tickRate('with a Python bot that only answers', 'pong --points 99 --games 4', ['--p1', ANSWERS]);
  await threads();
  await longRun();
  await sandbox();
  const [seconds] = await timed(() => headless(`train pong --seed 1 --out ${join(scratch(), 'model.txt')}`));
  figure('train pong', seconds, 's', lower('time'));
}
