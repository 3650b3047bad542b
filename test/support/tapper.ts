import { DOWN, UP } from '../../src/engine/command.ts';
import { Match, seatRandom } from '../../src/engine/match.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { between } from '../../src/engine/random.ts';
import { builtInStrategy } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { betweenWalls, FACE_X } from '../../src/games/pong/rules.ts';
import { resultOf } from '../../src/games/report.ts';

const REACTION_TICKS = 15;
/** Six taps a second. */
const TICKS_PER_TAP = 10;
const TAP = 50 / 3;
const PIXEL = 243 / 44;

/**
 * A scripted person on a plain terminal: sees the screen 250 ms late and to the nearest pixel at 80x24, misjudges
 * the ball's slope by up to 0.1, and taps. Counts the taps that the screen does not show yet, as a person does.
 */
function tapper(random) {
  const steering = pong.controllers[0].createSteering(random);
  const seen = [];
  let taps = [];
  let tick = -1;
  return {
    decide(state) {
      tick++;
      seen.push({ ...state.ball, paddle: state.paddles[0] });
      const { x, y, vx, vy, paddle } = seen.length > REACTION_TICKS ? seen.shift() : seen[0];
      if (tick % TICKS_PER_TAP === 0) {
        taps = taps.filter((tap) => tick - tap.tick < REACTION_TICKS);
        const slope = vy / -vx + between(random, -0.1, 0.1);
        const aim = vx < 0 ? betweenWalls(Math.round(y / PIXEL) * PIXEL + slope * (x - FACE_X[0])) : 121.5;
        const gap = aim - taps.reduce((place, tap) => place + tap.by, Math.round(paddle / PIXEL) * PIXEL);
        if (Math.abs(gap) > 0.55 * TAP) {
          steering.press({ direction: gap < 0 ? UP : DOWN, style: 'tap', time: (tick * 1000) / 60, speed: 1 });
          taps.push({ tick, by: Math.sign(gap) * TAP });
        }
      }
      return steering.decide(state);
    },
  };
}

/** How many matches it wins against a strategy, or against the built-in one of that name. It foresees no curve. */
export function tapperWins(opponent, { mode = 'classic', matches = 100, firstSeed = 0 } = {}) {
  const strategy = typeof opponent === 'string' ? builtInStrategy(pong, 1, opponent) : opponent;
  const options = defaultOptions(pong.rules.options, { mode });
  const won = Array.from({ length: matches }, (_, index) => {
    const seed = firstSeed + index;
    const seats = [tapper(seatRandom(seed, 0)), strategy.create(seatRandom(seed, 1), 1)];
    const match = new Match(pong.rules, seed, options, seats);
    match.run(216_000);
    return resultOf(pong, match.state).winner === 'p1';
  });
  return won.filter(Boolean).length;
}
