// Pac-Man's ai-master, on seeds from 101 up. He was tuned on seeds below 100.
import { sum } from '../../src/arena/statistics.ts';
import { pacman as game } from '../../src/games/pacman/index.ts';
import { PERFECT_SCORE } from '../../src/games/pacman/rules/levels.ts';
import { packageFile } from '../../src/paths.ts';
import { matchOf } from '../support/games.ts';
import { json } from '../support/pty.ts';
import { atLeast, figure } from './figures.ts';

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

async function besideHard(title, ghosts, games, more = []) {
  const scores = [];
  for (const player of ['ai-master', 'ai-hard']) {
    const flags = ['--p1', player, '--ghosts', ghosts, `--games=${games}`, `--seed=${FIRST_SEED}`, ...more];
    scores.push(mean((await json(['sim', 'pacman', ...flags])).matches));
  }
  const [master, hard] = scores;
  figure(`${title}, beside ai-hard (${games} games)`, master, 'points', atLeast(hard));
}

export async function pacmanMaster() {
  const classic = play(10, 'classic', {}, 255);
  const flawless = classic.filter(({ finished, deaths }) => finished && deaths === 0);
  figure('classic: 255 levels without a death', flawless.length, 'of 10', atLeast(9));
  figure('classic: mean score', mean(classic), 'points', atLeast(3_280_000));
  figure('classic: perfect games', classic.filter(({ score }) => score === PERFECT_SCORE).length, 'of 10');
  figure('team: mean score of 3 games', mean(play(3, 'team', {}, 255)), 'points', atLeast(3_200_000));
  const mazes = play(20, 'classic', { maze: 'random' }, 10);
  figure('generated mazes: ten levels cleared', mazes.filter(({ finished }) => finished).length, 'of 20', atLeast(18));

  const predicted = ['classic', 'team'];
  for (const { name } of game.controllers[1].strategies)
    if (!predicted.includes(name)) await besideHard(name, name, 10, ['--max-ticks=108000']);
  await besideHard('the example bot', EXAMPLE_BOT, 10, ['--max-ticks=108000']);
  await besideHard('a rush against classic', 'classic', 10, ['--mode=rush']);
}
