import { DOWN, UP } from '../../src/engine/command.ts';
import { Match, seatRandom } from '../../src/engine/match.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { between } from '../../src/engine/random.ts';
import { builtInStrategy } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { betweenWalls, FACE_X } from '../../src/games/pong/rules.ts';
import { ERROR, REACTION_TICKS, TICKS_PER_TAP, toPixel } from './person.ts';

const TAP_TICKS = 5;
const TAP = 50 / 3;
const MIDDLE = 121.5;

/**
 * A scripted person on a plain terminal: sees the screen 250 ms late and to the nearest pixel at 80x24, misjudges
 * the ball's slope by up to 0.1, and taps. Counts the taps that the screen does not show yet, as a person does.
 * It foresees no curve.
 *
 * A tactic changes what it tries, and none of its limits. `wait(sight)` is where it stands while the ball flies away.
 * `sweep({ aim, lastSweep })` is the way to move as it hits: 1 down or -1 up.
 *
 * Returns its eyes, which take one picture a tick. Over a link, a tap takes `lag` more ticks to show.
 */
export function tapperEyes(random, press, { wait = () => MIDDLE, sweep } = {}, lag = 0) {
  const seen = [];
  let taps = [];
  let tick = -1;
  let nextTap = 0;
  let lastSweep = 1;
  let lastTap = 1;
  let lastVx = 0;
  const tap = (way) => {
    press({ direction: way < 0 ? UP : DOWN, style: 'tap', time: (tick * 1000) / 60, speed: 1 });
    lastTap = way;
    taps.push({ tick, by: way * TAP });
  };

  function think({ x, y, vx, vy, paddle }) {
    nextTap = tick + TICKS_PER_TAP;
    taps = taps.filter((tap) => tick - tap.tick < REACTION_TICKS + lag);
    const place = taps.reduce((place, tap) => place + tap.by, toPixel(paddle));
    const slope = vy / -vx + between(random, -ERROR, ERROR);
    const aim = vx < 0 ? betweenWalls(toPixel(y) + slope * (x - FACE_X[0])) : wait({ x, y, vx, vy, place, lastTap });
    let gap = aim - place;
    const ticksLeft = (60 * (x - FACE_X[0])) / -vx - REACTION_TICKS;
    if (sweep && vx < 0 && ticksLeft > 0) {
      const way = sweep({ aim, lastSweep });
      // Its last tap comes just before the ball, so it waits most of a tap to one side.
      const spare = Math.ceil(ticksLeft) - (TAP_TICKS - 1);
      if (spare >= TICKS_PER_TAP && spare < 2 * TICKS_PER_TAP) nextTap = tick + spare;
      if (spare >= TICKS_PER_TAP) gap -= 0.7 * way * TAP;
      else if (way * gap > 0) return tap(way);
    }
    if (Math.abs(gap) > 0.55 * TAP) tap(Math.sign(gap));
  }

  return (state) => {
    tick++;
    const { x, y, vx, vy } = state.ball;
    seen.push({ x, y, vx, vy, paddle: state.paddles[0], spin: state.spin });
    const sight = seen.length > REACTION_TICKS ? seen.shift() : seen[0];
    // It sees which way its own shot bent.
    if (sight.vx > 0 && lastVx < 0) lastSweep = Math.sign(sight.spin) || lastSweep;
    lastVx = sight.vx;
    if (tick >= nextTap) think(sight);
  };
}

function tapper(random, tactic) {
  const steering = pong.controllers[0].createSteering(random);
  const see = tapperEyes(random, (press) => steering.press(press), tactic);
  return {
    decide(state) {
      see(state);
      return steering.decide(state);
    },
  };
}

/** The points of its matches against a strategy, or against the built-in one of that name. */
export function tapperScores(opponent, { mode = 'classic', matches = 100, firstSeed = 0, tactic = {} } = {}) {
  const strategy = typeof opponent === 'string' ? builtInStrategy(pong, 1, opponent) : opponent;
  const options = defaultOptions(pong.rules.options, { mode });
  return Array.from({ length: matches }, (_, index) => {
    const seed = firstSeed + index;
    const seats = [tapper(seatRandom(seed, 0), tactic), strategy.create(seatRandom(seed, 1), 1)];
    const match = new Match(pong.rules, seed, options, seats);
    match.run(216_000);
    return match.state.points;
  });
}

/** How many of those matches it wins. */
export function tapperWins(opponent, setup = {}) {
  return tapperScores(opponent, setup).filter(([own, other]) => own > other).length;
}

/** What a person makes of each opponent's hint. */
export const HINTED = {
  Dozy: { sweep: ({ aim }) => (aim < MIDDLE ? 1 : -1) },
  Bumble: { wait: ({ x, vx, place, lastTap }) => (vx > 0 && x < 200 ? place - lastTap * TAP : MIDDLE) },
  Mimsy: {
    wait: ({ x, y, vx, vy }) => {
      if (vx === 0 || x > 260) return MIDDLE;
      return betweenWalls(y + (vy / vx) * (FACE_X[1] - x)) < MIDDLE ? MIDDLE + 70 : MIDDLE - 70;
    },
  },
  Plummet: { sweep: () => -1 },
  Swagger: { wait: () => MIDDLE + 45 },
  Twizzle: { wait: ({ x, vx, place }) => (vx > 0 && x < 260 ? place : MIDDLE) },
  Gimlet: { sweep: ({ aim }) => (aim < MIDDLE ? -1 : 1) },
  Vortessa: { sweep: ({ lastSweep }) => -lastSweep },
};
