// A live match is its seed, its options and its inputs, whatever people did around it.

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { createRandom } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/index.ts';
import { playerName, standIns } from '../../src/games/players.ts';
import { fidget } from '../support/fidget.ts';
import { liveMatch } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it.each(GAMES)('plays 200 human matches of $rules.id again from their inputs alone', (game) => {
  const counts = {};
  for (let seed = 0; seed < 200; seed++) {
    const live = liveMatch(game, ['human', ...standIns(game).slice(1).map(playerName)], { seed, speed: 4 });
    const { match } = live;
    const [log, did, hands] = [[], new Set(), createRandom(seed, 99)];
    match.listen(({ commands, waiting }) => log.push({ commands: [...commands], waiting }));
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
