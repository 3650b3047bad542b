// What an outside bot is sent.
import type { MatchView } from '../engine/controller.ts';
import { seatRandom } from '../engine/match.ts';
import { below } from '../engine/random.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import type { Game } from './game.ts';
import type { Result } from './report.ts';

const PROTOCOL = 1;
/** A bot's seed has fewer values than a match's, so that it does not give the match's seed away. */
const BOT_SEEDS = 1 << 24;

/** A search can get back from the hello's seed to `source`, so a run with secret seeds gives another. */
export function helloMessage({ rules, observer }: Game, match: MatchView, seat: number, source = match.seed): object {
  const { state, options } = match;
  const drawn = below(seatRandom(source, seat), BOT_SEEDS);
  const seed = drawn === source ? drawn ^ 1 : drawn;
  const hello = { type: 'hello', protocol: PROTOCOL, game: rules.id, seat: rules.seats[seat].id, seed };
  return { ...hello, ticksPerSecond: TICKS_PER_SECOND, options, ...observer.constants(state) };
}

export function stateMessage({ observer }: Game, { state, ticks }: MatchView, seat: number): object {
  return { type: 'state', tick: ticks, ...observer.observe(state, seat) };
}

/** `record` is the match as in `sim --json`. What a bot must not know of that is left out. */
export function endMessage(game: Game, match: MatchView, seat: number, record: Result): object {
  const { seed, reason, forfeits, ...result } = record;
  return { ...stateMessage(game, match, seat), type: 'end', result };
}
