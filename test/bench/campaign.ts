// Brick Breaker's campaign: how it suits a person, how the AIs rank, and that no ball misbehaves.

import { Match, seatRandom } from '../../src/engine/match.ts';
import { TICKS_PER_SECOND } from '../../src/engine/rules.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { referee } from '../games/bricks-referee.ts';
import { brickTapper } from '../support/brick-tapper.ts';
import { matchOf } from '../support/games.ts';
import { sum } from '../support/numbers.ts';
import { atLeast, figure, median, NEVER, size, within, written } from './figures.ts';

const OPTIONS = { mode: 'campaign' };
const AI_GAMES = { 'ai-easy': size(900, 9), 'ai-normal': size(900, 9), 'ai-hard': size(200, 2) };
const MAX_TICKS = 216_000;
/** The campaign was tuned on lower seeds. */
const FIRST_SEED = 10_001;

const seeds = (count) => Array.from({ length: count }, (_, index) => FIRST_SEED + index);

/** The seconds that each cleared wall took. */
function tappedWalls(seed) {
  const match = new Match(bricks.rules, seed, OPTIONS, [brickTapper(seatRandom(seed, 0))]);
  const walls = [];
  for (let start = 0; !match.over && match.ticks < MAX_TICKS; ) {
    match.step();
    if (match.state.campaign.cleared === walls.length) continue;
    walls.push((match.ticks - start) / TICKS_PER_SECOND);
    start = match.ticks;
  }
  return walls;
}

export async function campaign() {
  const tapped = seeds(size(500, 10)).map(tappedWalls);
  const share = (walls) => (100 * tapped.filter(({ length }) => length >= walls).length) / tapped.length;
  figure('scripted player, median wall', median(tapped.flat()), 's', within(40, 80));
  figure('scripted player clears the first wall', share(1), '%', atLeast(90));
  figure('scripted player clears all twelve', share(12), '%', { text: '< 20', holds: (value) => value < 20 });
  figure('scripted player, median walls cleared', median(tapped.map(({ length }) => length)), 'walls');

  const played = Object.entries(AI_GAMES).map(([name, count]) => {
    const games = seeds(count).map((seed) => {
      const match = matchOf(bricks, [name], seed, OPTIONS);
      return {
        ...referee(match, MAX_TICKS),
        score: match.state.score,
        over: match.over,
        walls: match.state.campaign.cleared,
      };
    });
    const score = sum(games.map((game) => game.score)) / count;
    figure(`${name}, mean score`, score, 'points');
    figure(`${name}, median walls cleared`, median(games.map(({ walls }) => walls)), 'walls');
    return { games, score };
  });
  figure('ai-hard over ai-normal', played[2].score / played[1].score, 'times', atLeast(1.3));
  const all = played.flatMap(({ games }) => games);
  const among = `in ${written(all.length)} AI games`;
  const total = (key) => sum(all.map((game) => game[key]));
  figure(`${among}: games that never end`, all.length - total('over'), 'games', NEVER);
  figure(`${among}: balls trapped for 30 s`, total('trapped'), 'balls', NEVER);
  figure(`${among}: balls that pass through something`, total('through'), 'balls', NEVER);
  figure(`${among}: longest trip`, Math.max(...all.map((game) => game.longestTrip)) / TICKS_PER_SECOND, 's');
}
