// A playthrough is a match boiled down to its result and to digests of what its seats were told along the way.

import { createHash } from 'node:crypto';
import { DIRECTIONS } from '../../src/engine/command.ts';
import { seatRandom } from '../../src/engine/match.ts';
import { createRandom, fraction, pick } from '../../src/engine/random.ts';
import { findGame } from '../../src/games/index.ts';
import { resultOf } from '../../src/games/report.ts';
import { matchOf } from '../support/games.ts';

const CHECKPOINTS = 6;

/** Presses keys by chance, through the steering that a person's keys go through. */
function person(seat, index, seed) {
  const steering = seat.createSteering(seatRandom(seed, index));
  const hands = createRandom(seed, 100 + index);
  let tick = 0;
  return {
    decide(state) {
      const time = (1000 * tick++) / 60;
      if (fraction(hands) < 0.1) steering.press({ direction: pick(hands, DIRECTIONS), style: 'tap', time, speed: 1 });
      return steering.decide(state);
    },
  };
}

/** `fields` names the keys to digest, at any depth, so that fields which are added later change nothing. */
export function playThrough({ game: id, seats, options, seed, maxTicks }, fields) {
  const game = findGame(id);
  const names = seats.map((name) => (name === 'human' ? undefined : name));
  const match = matchOf(game, names, seed, options);
  for (const [index, seat] of game.controllers.entries()) {
    if (seats[index] === 'human') match.controllers[index] = person(seat, index, seed);
  }
  const hash = createHash('sha256');
  const digests = {};
  for (let next = maxTicks >> (CHECKPOINTS - 1); !match.over && match.ticks < maxTicks; ) {
    match.step();
    if (match.ticks % 5 === 0 || match.over) {
      for (const seat of seats.keys()) hash.update(JSON.stringify(game.observer.observe(match.state, seat), fields));
    }
    if (match.ticks < next && !match.over) continue;
    digests[match.ticks] = hash.copy().digest('hex').slice(0, 12);
    next *= 2;
  }
  return { ticks: match.ticks, result: resultOf(game, match.state), digests };
}
