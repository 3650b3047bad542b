// What all the champions share: their time to think, and their memory. And how the hunters do.
import { pacman } from '../../src/games/pacman/index.ts';
import { CHAMPIONS } from '../support/champions.ts';
import { matchOf } from '../support/games.ts';
import { json } from '../support/pty.ts';
import { atLeast, atMost, figure, quantile } from './figures.ts';

const TICKS = 20_000;
/** The tuning used seeds from 1. */
const SEED = 9001;

function heapMb() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

export async function thinking() {
  for (const { game, names, seat, options, title } of CHAMPIONS) {
    const times = new Float64Array(TICKS);
    const heaps = [];
    for (let [count, seed] = [0, SEED]; count < TICKS; seed++) {
      const match = matchOf(game, names, seed, options);
      const champion = match.controllers[seat];
      match.controllers[seat] = {
        decide(state) {
          const start = performance.now();
          const command = champion.decide(state);
          times[count++] = performance.now() - start;
          if (count % (TICKS / 4) === 0) heaps.push(heapMb());
          return command;
        },
      };
      match.run(TICKS - count);
    }
    figure(`${title}: a tick, mean`, times.reduce((sum, ms) => sum + ms) / TICKS, 'ms', atMost(1));
    figure('... 99.9th percentile', quantile(times, 0.999), 'ms', atMost(8));
    figure('... memory gained in the last three quarters', heaps.at(-1) - heaps[0], 'MB', atMost(5));
  }
}

export async function hunters() {
  const score = async (player, ghosts, games) => {
    const { summary } = await json(
      `sim ${pacman.rules.id} --p1 ${player} --ghosts ${ghosts} --games ${games} --seed ${SEED}`,
    );
    const { mean, low, high } = summary.score;
    return [`${player} against ${ghosts}, ${games} games (${Math.round(low)} to ${Math.round(high)})`, mean, 'points'];
  };
  figure(...(await score('ai-hard', 'hunters', 30)), atMost(12_000));
  figure(...(await score('ai-master', 'hunters', 20)), atMost(20_000));
  const [classic, team, own] = [
    await score('ai-normal', 'classic', 200),
    await score('ai-normal', 'team', 200),
    await score('ai-normal', 'hunters', 200),
  ];
  figure(...team);
  figure(...own, atMost(Math.round(team[1])));
  figure("... which takes off ai-normal's classic score", 100 * (1 - own[1] / classic[1]), '%', atLeast(70));
}
