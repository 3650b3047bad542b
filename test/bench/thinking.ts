// How long the champions think, over 10,000 ticks in each of their modes.

import { CHAMPIONS } from '../support/champions.ts';
import { matchOf } from '../support/games.ts';
import { sum } from '../support/numbers.ts';
import { figure, lower, note, quantile } from './figures.ts';

const TICKS = 10_000;

function thinkingTimes({ game, names, seat, options }) {
  const times = [];
  for (let seed = 9001; times.length < TICKS; seed++) {
    const match = matchOf(game, names, seed, options);
    const controller = match.controllers[seat];
    match.controllers[seat] = {
      decide(state) {
        const start = performance.now();
        const command = controller.decide(state);
        times.push(performance.now() - start);
        return command;
      },
    };
    match.run(TICKS - times.length);
  }
  return times;
}

export function run() {
  const slowest = CHAMPIONS.map((champion) => {
    const times = thinkingTimes(champion);
    note(`${champion.title}: the mean tick`, sum(times) / TICKS, 'ms');
    return quantile(times, 0.999);
  });
  figure("The slowest champion's tick, 99.9th percentile", Math.max(...slowest), 'ms', lower('time'));
}
