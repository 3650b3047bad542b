// Speed of the rules and of the plain AIs.

import { pacman } from '../../src/games/pacman/index.ts';
import { matchOf } from '../support/games.ts';
import { sum } from '../support/numbers.ts';
import { atLeast, atMost, figure, quantile, size } from './figures.ts';
import { sim } from './sim.ts';
import { timed, timeThinking } from './usage.ts';

/** The whole command is timed, start-up included. */
async function tickRate(title, args, games, target) {
  const [seconds, { matches }] = await timed(() => sim(`${args} --games ${size(games, games / 10)}`));
  figure(`${title}, on one core`, sum(matches.map(({ ticks }) => ticks)) / seconds, 'ticks/s', atLeast(target));
}

export async function speed() {
  await tickRate('Pong, normal against normal', 'pong', 2000, 3_000_000);
  await tickRate('Pac-Man, ai-greedy against classic', 'pacman --p1 ai-greedy', 1500, 500_000);
  await tickRate('Pac-Man, ai-greedy against team', 'pacman --p1 ai-greedy --ghosts team', 1000, 100_000);
  for (const ghosts of ['classic', 'team']) {
    const match = matchOf(pacman, ['ai-hard', ghosts]);
    const times = [];
    timeThinking(match, 0, (ms) => times.push(ms));
    match.run(size(30_000, 2000));
    figure(`ai-hard's thinking against ${ghosts}, mean`, sum(times) / times.length, 'ms', atMost(0.5));
    figure(`ai-hard's thinking against ${ghosts}, 99th percentile`, quantile(times, 0.99), 'ms', atMost(4));
  }
}
