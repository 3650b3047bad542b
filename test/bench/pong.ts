// The strength of Pong's AIs.

import { pong as game } from '../../src/games/pong/index.ts';
import { sum } from '../support/numbers.ts';
import { tapperWins } from '../support/tapper.ts';
import { anySize, atLeast, figure, size, within } from './figures.ts';
import { sim } from './sim.ts';

const MASTER = 'ai-master';
/** The champion was tuned on lower seeds. */
const FIRST_SEED = 50_001;
const MOST = { text: '> 50', holds: (value) => value > 50 };

async function plain() {
  const pair = async (p1, p2) => (await sim(`pong --p1 ai-${p1} --p2 ai-${p2} --games 100`)).summary;
  figure('hard beats normal', 100 * (await pair('hard', 'normal')).winRate[0].mean, 'of 100', anySize(atLeast(95)));
  const easy = await pair('easy', 'normal');
  figure('normal beats easy', 100 * easy.winRate[1].mean, 'of 100', anySize(atLeast(95)));
  figure('easy returns against normal', 100 * easy.returnRate[0].mean, '%', anySize(within(50, 80)));
  const mirror = await pair('hard', 'hard');
  figure('hard against hard ends', mirror.ended.finished, 'of 100', anySize(atLeast(100)));
  figure('hard against hard, left wins', 100 * mirror.winRate[0].mean, 'of 100', anySize(within(40, 60)));
  figure('a tapper with a 250 ms reaction beats easy', tapperWins('ai-easy'), 'of 100', anySize(atLeast(50)));
  figure('... and normal', tapperWins('ai-normal'), 'of 100');
}

async function master() {
  const rivals = game.controllers[0].strategies.map(({ name }) => name).filter((name) => name !== MASTER);
  for (const mode of ['classic', 'spin']) {
    for (const rival of rivals) {
      const [each, target] = rival === 'ai-hard' ? [size(100, 3), atLeast(90)] : [size(20, 1), MOST];
      const play = async (seats, seed) =>
        (await sim(`pong --mode ${mode} ${seats} --games ${each} --seed ${seed}`)).matches;
      const left = await play(`--p1 ${MASTER} --p2 ${rival}`, FIRST_SEED);
      const right = await play(`--p1 ${rival} --p2 ${MASTER}`, FIRST_SEED + each);
      const wins = sum([...left.map(({ winner }) => winner === 'p1'), ...right.map(({ winner }) => winner === 'p2')]);
      figure(`${mode}: ${MASTER} beats ${rival} (${wins} of ${2 * each})`, (50 * wins) / each, '%', target);
    }
  }
}

export async function pong() {
  await plain();
  await master();
}
