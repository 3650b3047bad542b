// How a scripted player fares, who stands in for a person. The seeds are not those that the games were tuned on.

import { createControllers, Match, seatRandom } from '../../src/engine/match.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { MEDALS } from '../../src/games/pacman/rules/rush.ts';
import { builtInStrategy } from '../../src/games/players.ts';
import { OPPONENTS } from '../../src/games/pong/opponents.ts';
import { brickTapper } from '../support/brick-tapper.ts';
import { mazeTapper } from '../support/maze-tapper.ts';
import { tapperWins } from '../support/tapper.ts';
import { figure, higher } from './figures.ts';

const SEEDS = Array.from({ length: 100 }, (_, at) => 10_001 + at);

function finalStates(start) {
  return SEEDS.map((seed) => {
    const match = start(seed);
    match.run(216_000);
    return match.state;
  });
}

const succeeds = (title, times) => figure(`${title}, Of 100`, times, '', higher('count'));

export function run() {
  for (const name of ['ai-easy', 'ai-normal']) succeeds(`Beats ${name} at Pong`, tapperWins(name));
  const gauntlet = ({ strategy }) => tapperWins(strategy, { mode: 'spin', matches: 100, firstSeed: 200_000 });
  succeeds("Beats the gauntlet's first opponent", gauntlet(OPPONENTS[0]));
  succeeds('Beats its last', gauntlet(OPPONENTS.at(-1)));

  const campaign = (seed) => new Match(bricks.rules, seed, { mode: 'campaign' }, [brickTapper(seatRandom(seed, 0))]);
  const walls = finalStates(campaign).map((state) => state.campaign.cleared);
  succeeds("Clears the campaign's first wall", walls.filter((count) => count >= 1).length);
  succeeds('Clears all twelve', walls.filter((count) => count >= 12).length);

  const options = defaultOptions(pacman.rules.options, { mode: 'rush' });
  const seats = [mazeTapper, builtInStrategy(pacman, 1, 'classic')];
  const rushes = finalStates((seed) => new Match(pacman.rules, seed, options, createControllers(seats, seed)));
  for (const medal of MEDALS.slice(0, 2))
    succeeds(`Earns ${medal.name} in a rush`, rushes.filter(({ score }) => score >= medal.score).length);
}
