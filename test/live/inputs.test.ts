// A live match is its seed, its options and its inputs, whatever people did around it.

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { DIRECTIONS } from '../../src/engine/command.ts';
import { Match } from '../../src/engine/match.ts';
import { below, createRandom, pick } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/index.ts';
import { HUMAN, playerName, standIns } from '../../src/games/players.ts';
import { liveMatch } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A restless person: steers at all times, pauses, looks away, and passes seats around. */
function fidget(live, hands, frame, did) {
  const seat = below(hands, live.seats.length);
  const direction = pick(hands, DIRECTIONS);
  const style = pick(hands, ['tap', 'glide', 'hold']);
  const roll = below(hands, 1000);
  if (roll < 100) live.steer(seat, (steering) => steering.press({ direction, style, time: 17 * frame, speed: 1 }));
  else if (roll < 150) live.steer(seat, (steering) => steering.release?.(direction));
  else if (roll < 160) live.steer(seat, (steering) => steering.point?.(below(hands, 243)));
  else if (roll < 190 && !live.match.over && (live.waitsTo || live.flow.name === 'paused')) live.proceed();
  else if (roll === 200 || roll === 201) live.togglePause();
  else if (roll === 210 || (roll < 260 && live.flow.name === 'held')) live.hold('away', roll === 210);
  else if (roll >= 997) {
    const { player, deputy } = live.seats[seat];
    live.sit(seat, player === HUMAN ? deputy : HUMAN);
    did.add('handed over');
  }
  did.add(live.flow.name);
}

it.each(GAMES)('plays 200 human matches of $rules.id again from their inputs alone', (game) => {
  const counts = {};
  for (let seed = 0; seed < 200; seed++) {
    const live = liveMatch(game, ['human', ...standIns(game).slice(1).map(playerName)], { seed, speed: 4 });
    const { match } = live;
    const [log, did, hands] = [[], new Set(), createRandom(seed, 99)];
    match.onInput = ({ commands, waiting }) => log.push({ commands: [...commands], waiting });
    for (let frame = 0; !match.over; frame++) {
      fidget(live, hands, frame, did);
      if (live.moving) live.advance();
    }
    live.close();

    const again = new Match(game.rules, match.seed, match.options);
    for (const input of log) again.apply(input);
    expect([again.ticks, again.over, again.state]).toEqual([match.ticks, true, match.state]);
    if (log.some(({ waiting }) => waiting)) did.add('moved before a serve');
    for (const what of did) counts[what] = (counts[what] ?? 0) + 1;
  }
  const wanted = ['paused', 'held', 'handed over', ...(game.rules.id === 'pacman' ? [] : ['moved before a serve'])];
  expect(wanted.filter((what) => !(counts[what] >= 50))).toEqual([]);
});
