// The strength of Brick Breaker's AIs, on other seeds than those that they were tuned on.

import { TICKS_PER_SECOND } from '../../src/engine/rules.ts';
import { sum } from '../support/numbers.ts';
import { atLeast, atMost, figure, median, NEVER, size } from './figures.ts';
import { sim } from './sim.ts';

const LEVELS = size(200, 4);
const CAMPAIGNS = size(20, 1);
const FULL_LIVES = 3;

const play = (name, mode, games) => sim(`bricks --p1 ${name} --mode ${mode} --games ${games} --seed 50001`);
const seconds = ({ matches }) => median(matches.map(({ ticks }) => ticks)) / TICKS_PER_SECOND;
const cleared = ({ matches }) => matches.filter((match) => match.cleared).length;

export async function bricks() {
  const runs = [];
  for (const name of ['ai-normal', 'ai-hard', 'ai-master']) {
    runs.push(await play(name, 'classic', LEVELS));
    figure(`${name}: levels not cleared`, LEVELS - cleared(runs.at(-1)), `of ${LEVELS}`, NEVER);
    figure(`${name}: median time for a level`, seconds(runs.at(-1)), 's');
  }
  const [normal, hard, master] = runs;
  figure("ai-hard's time over ai-normal's", (100 * seconds(hard)) / seconds(normal), '%', atMost(60));
  figure("ai-master's time over ai-hard's", (100 * seconds(master)) / seconds(hard), '%', atMost(85));
  const lost = sum(master.matches.map(({ lives }) => FULL_LIVES - lives));
  figure(`ai-master: lives lost in ${LEVELS} levels`, lost, 'lives', NEVER);

  const campaigns = await play('ai-master', 'campaign', CAMPAIGNS);
  figure(`ai-master: campaigns finished, of ${CAMPAIGNS}`, (100 * cleared(campaigns)) / CAMPAIGNS, '%', atLeast(90));
  figure('... mean score', campaigns.summary.score.mean, 'points');
  figure('... median time', seconds(campaigns), 's');
}
