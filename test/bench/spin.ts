// Pong's spin and the gauntlet, on other seeds than those that they were tuned on.
import { OPPONENTS } from '../../src/games/pong/opponents.ts';
import { HINTED, tapperWins } from '../support/tapper.ts';
import { atLeast, atMost, figure, median, size } from './figures.ts';
import { sim } from './sim.ts';

const MATCHES = size(1000, 20);
/** In points of per cent: the widest that a 95% interval of the difference between two shares can be. */
const NOISE = Math.round(196 * Math.sqrt(0.5 / MATCHES));

export async function spin() {
  const pair = (p1, p2) => sim(`pong --mode spin --p1 ai-${p1} --p2 ai-${p2} --games ${size(200, 20)} --seed 100000`);
  const minutes = (await pair('normal', 'normal')).matches.map(({ ticks }) => ticks / 3600);
  figure('spin, normal against normal, median', median(minutes), 'minutes', atMost(2.5));
  figure('spin, hard beats normal', 100 * (await pair('hard', 'normal')).summary.winRate[0].mean, '%');
  figure('spin, normal beats easy', 100 * (await pair('normal', 'easy')).summary.winRate[0].mean, '%');

  const shares = [];
  for (const [index, { strategy }] of OPPONENTS.entries()) {
    const share = (tactic) =>
      (100 * tapperWins(strategy, { mode: 'spin', matches: MATCHES, firstSeed: 200_000, tactic })) / MATCHES;
    const target = index === 0 ? atLeast(90) : index === OPPONENTS.length - 1 ? atMost(15) : undefined;
    shares.push(share({}));
    figure(`the tapper beats ${strategy.name}`, shares[index], '%', target);
    figure('... and with the hint', share(HINTED[strategy.name]), '%');
  }
  const rises = shares.slice(1).map((share, index) => share - shares[index]);
  figure('the largest rise from one opponent to the next', Math.max(...rises), 'points', atMost(NOISE));
}
