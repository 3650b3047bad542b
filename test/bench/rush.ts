import { formatEstimate } from '../../src/arena/report.ts';
import { createControllers, Match } from '../../src/engine/match.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { pacman as game } from '../../src/games/pacman/index.ts';
import { MEDALS, RUSH_TICKS } from '../../src/games/pacman/rules/rush.ts';
import { builtInStrategy } from '../../src/games/players.ts';
import { mazeTapper } from '../support/maze-tapper.ts';
import { meanOf } from '../support/numbers.ts';
import { atLeast, atMost, figure, median, size, within } from './figures.ts';

/** The medals were set on seeds below this. */
const FIRST_SEED = 1001;
const RUSHES = { 'ai-easy': size(200, 10), 'ai-normal': size(200, 10), 'ai-hard': size(12, 2) };

function scoresOf(player, games) {
  const options = defaultOptions(game.rules.options, { mode: 'rush' });
  const strategies = [player, builtInStrategy(game, 1, 'classic')];
  return Array.from({ length: games }, (_, index) => {
    const match = new Match(game.rules, FIRST_SEED + index, options, createControllers(strategies, FIRST_SEED + index));
    match.run(2 * RUSH_TICKS);
    return match.state.score;
  });
}

const percentOver = (scores, medal) => (100 * scores.filter((score) => score >= medal.score).length) / scores.length;

export async function rush() {
  const [easy, normal, hard] = Object.entries(RUSHES).map(([name, games]) => {
    const scores = scoresOf(builtInStrategy(game, 0, name), games);
    const medals = MEDALS.map((medal) => `${medal.name} ${Math.round(percentOver(scores, medal))}%`);
    console.log(`  ${name} scores ${formatEstimate(meanOf(scores))} in ${games} rushes: ${medals.join(', ')}`);
    return meanOf(scores);
  });
  figure("gap from ai-easy's 95% interval up to ai-normal's", normal.low - easy.high, 'points', atLeast(1));
  figure("gap from ai-normal's 95% interval up to ai-hard's", hard.low - normal.high, 'points', atLeast(1));

  const person = scoresOf(mazeTapper, size(100, 5));
  const targets = [atLeast(80), within(15, 50), atMost(5)];
  figure("the scripted player's median", median(person), 'points');
  for (const [rank, medal] of MEDALS.entries())
    figure(`the scripted player reaches ${medal.name}`, percentOver(person, medal), '%', targets[rank]);
}
