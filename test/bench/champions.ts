// What all the champions share: their time to think, and their memory. And how the hunters do.

import { CHAMPIONS } from '../support/champions.ts';
import { matchOf } from '../support/games.ts';
import { sum } from '../support/numbers.ts';
import { atLeast, atMost, figure, quantile, size } from './figures.ts';
import { sim } from './sim.ts';
import { heapMb, timeThinking } from './usage.ts';

const TICKS = size(20_000, 1000);
/** The tuning used seeds from 1. */
const SEED = 9001;

export async function thinking() {
  for (const { game, names, seat, options, title } of CHAMPIONS) {
    const times = new Float64Array(TICKS);
    for (let [count, seed] = [0, SEED]; count < TICKS; seed++) {
      const match = matchOf(game, names, seed, options);
      timeThinking(match, seat, (ms) => (times[count++] = ms));
      match.run(TICKS - count);
    }
    figure(`${title}: a tick, mean`, sum(times) / TICKS, 'ms', atMost(1));
    figure(`${title}: a tick, 99.9th percentile`, quantile(times, 0.999), 'ms', atMost(8));
    figure('... and the slowest', quantile(times, 1), 'ms');
  }
}

/** Each plays one game to its end. The first quarter is for compiling code and filling tables. */
export async function memory() {
  for (const { game, names, options, title } of CHAMPIONS) {
    const match = matchOf(game, names, SEED, options);
    const heaps = [];
    while (!match.over && match.ticks < size(3_000_000, 2000)) {
      match.run(match.ticks + Math.max(500, match.ticks / 20));
      heaps.push({ ticks: match.ticks, mb: heapMb() });
    }
    const later = heaps.filter(({ ticks }) => ticks >= match.ticks / 4).map(({ mb }) => mb);
    figure(`${title}: heap gained in a game`, Math.max(...later) - later[0], 'MB', atMost(5));
    figure(`... and the heap at its end, after ${match.ticks} ticks`, later.at(-1), 'MB');
  }
}

export async function hunters() {
  const play = async (player, ghosts, games, target = undefined) => {
    const { summary, matches } = await sim(`pacman --p1 ${player} --ghosts ${ghosts} --games ${games} --seed ${SEED}`);
    const { mean, low, high } = summary.score;
    const interval = low === null ? '' : ` (${Math.round(low)} to ${Math.round(high)})`;
    figure(`${player} against ${ghosts}, ${games} games${interval}`, mean, 'points', target);
    return matches.map(({ score }) => score);
  };
  const hard = await play('ai-hard', 'hunters', size(30, 1), atMost(12_000));
  const master = await play('ai-master', 'hunters', size(20, 1), atMost(20_000));
  const lead = (sum(master) - sum(hard.slice(0, master.length))) / master.length;
  figure("ai-master's lead over ai-hard on the same seeds", lead, 'points', atLeast(0));
  const games = size(200, 3);
  const classic = sum(await play('ai-normal', 'classic', games));
  const team = sum(await play('ai-normal', 'team', games));
  const own = sum(await play('ai-normal', 'hunters', games, atMost(Math.floor(team / games))));
  figure("hunters take off ai-normal's classic score (an aim)", 100 * (1 - own / classic), '%', atLeast(70));
}
