// Pac-Man's ai-master, on seeds from 101 up. He was tuned on seeds below 100.

import { pacman as game } from '../../src/games/pacman/index.ts';
import { PERFECT_SCORE } from '../../src/games/pacman/rules/levels.ts';
import { packageFile } from '../../src/paths.ts';
import { matchOf } from '../support/games.ts';
import { sum } from '../support/numbers.ts';
import { atLeast, figure, size } from './figures.ts';
import { requirePrograms } from './programs.ts';
import { PATIENT, sim } from './sim.ts';

const FIRST_SEED = 101;
/** Three times a whole game, so that a Pac-Man who is stuck fails and does not hang. */
const MOST_TICKS = 3_000_000;
const EXAMPLE_BOT = `exec:python3 '${packageFile('docs/examples/ghosts.py')}'`;

const mean = (games) => sum(games.map(({ score }) => score)) / games.length;

function play(count, ghosts, options, levels) {
  return Array.from({ length: count }, (_, index) => {
    const match = matchOf(game, ['ai-master', ghosts], FIRST_SEED + index, options);
    const tally = { cleared: 0, death: 0 };
    while (!match.over && tally.cleared < levels && match.ticks < MOST_TICKS) {
      const events = [];
      match.step(events);
      for (const { type } of events) if (type in tally) tally[type]++;
    }
    return { score: match.state.score, finished: tally.cleared === levels, deaths: tally.death };
  });
}

export async function againstClassic() {
  const [count, levels] = [size(10, 1), size(255, 2)];
  const games = play(count, 'classic', {}, levels);
  const flawless = games.filter(({ finished, deaths }) => finished && deaths === 0);
  figure(`classic: ${levels} levels without a death`, flawless.length, `of ${count}`, atLeast(9));
  figure('classic: mean score', mean(games), 'points', atLeast(3_280_000));
  figure('classic: perfect games', games.filter(({ score }) => score === PERFECT_SCORE).length, `of ${count}`);
}

export async function againstTeam() {
  const [count, levels] = [size(3, 1), size(255, 1)];
  const score = mean(play(count, 'team', {}, levels));
  figure(`team: mean score in ${count} games of ${levels} levels`, score, 'points', atLeast(3_200_000));
}

export async function inMazes() {
  const [count, levels] = [size(20, 1), size(10, 1)];
  const cleared = play(count, 'classic', { maze: 'random' }, levels).filter(({ finished }) => finished);
  figure(`generated mazes in which he clears ${levels} levels`, cleared.length, `of ${count}`, atLeast(18));
}

/** The part `hunters` makes the same comparison against those. */
export async function besideHard() {
  requirePrograms('python3');
  const games = size(10, 1);
  const flags = `--games ${games} --seed ${FIRST_SEED} --max-ticks ${size(36_000, 2000)} ${PATIENT}`;
  for (const [title, ...words] of [
    ['against random', '--ghosts=random'],
    ['against the example bot', `--ghosts=${EXAMPLE_BOT}`],
    ['in a rush against classic', '--mode=rush'],
  ]) {
    const score = async (player) => mean((await sim(`pacman --p1 ${player} ${flags}`, words)).matches);
    const [master, hard] = [await score('ai-master'), await score('ai-hard')];
    figure(`${title}, beside ai-hard (${games} games)`, master, 'points', atLeast(hard));
  }
}
