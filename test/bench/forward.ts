import { GAMES } from '../../src/games/index.ts';
import { followExactly } from '../support/forward.ts';
import { everyMode } from '../support/games.ts';
import { figure, NEVER, size } from './figures.ts';

const MATCHES = size(200, 7);
const maxTicks = size(12_000, 3000);

/** A model is made from every message and followed for a tick, and one from every 300th until chance plays a part. */
export async function forward() {
  const games = everyMode(GAMES);
  let [compared, wrong] = [0, 0];
  for (let seed = 0; seed < MATCHES; seed++) {
    const game = games[seed % games.length];
    const seat = Math.floor(seed / games.length) % game.rules.seats.length;
    try {
      compared += followExactly(game, [], seed, {}, { seat, every: 1, span: 1, maxTicks });
      compared += followExactly(game, [], seed, {}, { seat, every: 300, span: Infinity, maxTicks });
    } catch (error) {
      console.log(error.message);
      wrong++;
    }
  }
  figure('ticks of a model compared with the real match', compared, '');
  figure(`of ${MATCHES} matches, those in which one differed`, wrong, '', NEVER);
}
