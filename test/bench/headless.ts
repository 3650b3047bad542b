// Speed and strength of the rules and AIs, through the built `sim`.

import { sum } from '../../src/arena/statistics.ts';
import { json } from '../support/pty.ts';
import { tapperWins } from '../support/tapper.ts';
import { atLeast, atMost, figure, median, within } from './figures.ts';
import { timed } from './usage.ts';

/** The whole command is timed, start-up included. */
export async function tickRate(title, args, target) {
  const [seconds, { matches }] = await timed(() => json(`sim ${args} --jobs 1`));
  figure(`${title}, on one core`, sum(matches.map(({ ticks }) => ticks)) / seconds, 'ticks/s', atLeast(target));
}

export async function pong() {
  const pair = async (p1, p2) => (await json(`sim pong --p1 ai-${p1} --p2 ai-${p2} --games 100`)).summary;
  figure('hard beats normal', 100 * (await pair('hard', 'normal')).winRate[0].mean, 'of 100', atLeast(95));
  const easy = await pair('easy', 'normal');
  figure('normal beats easy', 100 * easy.winRate[1].mean, 'of 100', atLeast(95));
  figure('easy returns against normal', 100 * easy.returnRate[0].mean, '%', within(50, 80));
  const mirror = await pair('hard', 'hard');
  figure('hard against hard ends', mirror.ended.finished, 'of 100', atLeast(100));
  figure('hard against hard, left wins', 100 * mirror.winRate[0].mean, 'of 100', within(40, 60));
  figure('a tapper with a 250 ms reaction beats easy', tapperWins('ai-easy'), 'of 100', atLeast(50));
  figure('... and normal', tapperWins('ai-normal'), 'of 100');
  await tickRate('normal against normal', 'pong --games 2000', 3_000_000);
}

export async function bricks() {
  const seconds = {};
  for (const name of ['normal', 'hard']) {
    const { matches } = await json(`sim bricks --p1 ai-${name} --games 200`);
    seconds[name] = median(matches.map(({ ticks }) => ticks / 60));
    figure(`${name} clears`, matches.filter(({ cleared }) => cleared).length, 'of 200', atLeast(200));
    figure(`${name}, median time for a level`, seconds[name], 's');
  }
  figure("hard's time over normal's", (100 * seconds.hard) / seconds.normal, '%', atMost(60));
}
