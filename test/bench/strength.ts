// How the AIs rank, on other seeds than those that they were tuned on.

import { TICKS_PER_SECOND } from '../../src/engine/rules.ts';
import { figure, higher, lower, median } from './figures.ts';
import { sim } from './sim.ts';

const LEVELS = ['ai-easy', 'ai-normal', 'ai-hard', 'ai-master'];
const SEED = '--seed 50001';

/** A row of the manual's table of Pac-Man's scores. */
export async function pacmanScores(player, games, flags = '') {
  for (const ghosts of ['classic', 'team', 'hunters']) {
    const { summary } = await sim(`pacman --p1 ${player} --ghosts ${ghosts} --games ${games} ${SEED} ${flags}`);
    figure(`${player}, ${ghosts}`, summary.score.mean, 'points', higher('count'));
  }
}

export async function run() {
  for (const [below, level] of LEVELS.slice(1).entries()) {
    const { summary } = await sim(`pong --p1 ${level} --p2 ${LEVELS[below]} --games 100 ${SEED}`);
    figure(`${level}, Wins of 100 in Pong`, 100 * summary.winRate[0].mean, '', higher('count'));
    const { matches } = await sim(`bricks --p1 ${level} --games 20 ${SEED}`);
    const seconds = median(matches.map(({ ticks }) => ticks)) / TICKS_PER_SECOND;
    figure(`${level}, Seconds for a wall`, seconds, '', lower('count'));
  }
  for (const player of LEVELS.slice(0, 2)) await pacmanScores(player, 50);
}
