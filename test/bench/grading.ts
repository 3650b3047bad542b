import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { folderOf, IDLE } from '../support/class.ts';
import { falseAlarms } from '../support/equals.ts';
import { BIN, environment, headless, scratch } from '../support/pty.ts';
import { atLeast, atMost, figure, within } from './figures.ts';
import { probe, timed } from './usage.ts';

/** Its output is counted and thrown away, since it is longer than a string can be. */
async function million(title, args, cwd) {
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
  await once(child, 'close');
  figure(`${title}: JSON written`, bytes / 1e6, 'MB', atLeast(150));
  figure(`${title}: peak memory`, (await read()).peakMb, 'MB', atMost(300));
}

export async function grading() {
  const cwd = scratch();
  const tournament = 'tournament pong ai-easy ai-edge --games 500000 --points 1 --resume journal';
  await million('a million in sim', 'sim pong --p1 ai-easy --games 1000000 --points 1', cwd);
  await million('a million in a tournament, with a journal', tournament, cwd);
  await million('the same, read back', tournament, cwd);

  const seconds = [];
  for (const count of [50, 500]) {
    const folder = folderOf(Object.fromEntries(Array.from({ length: count }, (_, at) => [`s${at}/bot.sh`, IDLE])));
    seconds.push(
      (await timed(() => headless(`tournament pong --entrants ${folder} --against ai-normal --games 2 --points 2`)))[0],
    );
  }
  figure('500 entrants against one opponent', seconds[1], 's');
  figure('that over the time for 50', seconds[1] / seconds[0], 'times', within(7, 12));

  for (const [kind, count] of [
    ['round-robin', 2],
    ['round-robin', 5],
    ['against', 2],
    ['score', 2],
  ]) {
    const rates = [];
    for (const games of [2, 3, 5, 10, 20, 100]) rates.push(await falseAlarms(kind, count, games, 10_000));
    figure(`equals told apart, at worst: ${kind} of ${count}`, Math.max(...rates), '%', atMost(6));
  }
}
