import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { folderOf, IDLE } from '../support/class.ts';
import { falseAlarms } from '../support/equals.ts';
import { BIN, environment, json, scratch } from '../support/pty.ts';
import { atLeast, atMost, figure, size, within, written } from './figures.ts';
import { probe, timed } from './usage.ts';

const MATCHES = size(1_000_000, 10_000);
const ENTRANTS = size(500, 20);

/** Its output is counted and thrown away, since it is longer than a string can be. */
async function longRun(title, args, cwd) {
  const { env, read } = probe();
  const child = spawn(process.execPath, [BIN, ...args.split(' '), '--json'], {
    cwd,
    env: environment(env),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let bytes = 0;
  child.stdout.on('data', ({ length }) => {
    bytes += length;
  });
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`arcade ${args} ended with ${code}`);
  figure(`${title}: JSON written`, bytes / 1e6, 'MB', atLeast(150));
  figure(`${title}: peak memory`, (await read()).peakMb, 'MB', atMost(300));
}

export async function grading() {
  const cwd = scratch();
  const tournament = `tournament pong ai-easy ai-edge --games ${MATCHES / 2} --points 1 --resume journal`;
  await longRun(`${written(MATCHES)} matches in sim`, `sim pong --p1 ai-easy --games ${MATCHES} --points 1`, cwd);
  await longRun('as many in a tournament, with a journal', tournament, cwd);
  await longRun('the same, read back', tournament, cwd);
}

export async function classes() {
  const RUN = '--against ai-normal --games 2 --points 2';
  const seconds = [];
  for (const count of [ENTRANTS / 10, ENTRANTS]) {
    const folder = folderOf(Object.fromEntries(Array.from({ length: count }, (_, at) => [`s${at}/bot.sh`, IDLE])));
    seconds.push((await timed(() => json(`tournament pong --entrants ${folder} ${RUN}`)))[0]);
  }
  figure(`${ENTRANTS} entrants against one opponent`, seconds[1], 's');
  figure('ten times the entrants take', seconds[1] / seconds[0], 'times', within(7, 12));

  // A small project: a script, twenty more files and a model of 1 MB.
  const extras = Array.from({ length: 20 }, (_, at) => [`in/a/data/${at}.txt`, 'x'.repeat(5000)]);
  const cwd = folderOf({ 'in/a/bot.sh': IDLE, 'in/a/model.bin': 'x'.repeat(1e6), ...Object.fromEntries(extras) });
  const games = size(200, 30);
  const msEach = async (bot) =>
    (1000 * (await timed(() => json(`sim bricks ${bot} --games ${games} --max-ticks 10 --jobs 1`, { cwd })))[0]) /
    games;
  const added = (await msEach('--entrants in --p1 entrant:a')) - (await msEach('--p1 in/a'));
  figure('the sandbox and the copy add to a match', added, 'ms', atMost(60));
}

export async function equals() {
  for (const [kind, count] of [
    ['round-robin', 2],
    ['round-robin', 5],
    ['against', 2],
    ['score', 2],
  ]) {
    const rates = [];
    for (const games of [2, 3, 5, 10, 20, 100]) rates.push(await falseAlarms(kind, count, games, size(10_000, 200)));
    figure(`equals told apart, at worst: ${kind} of ${count}`, Math.max(...rates), '%', atMost(6));
  }
}
