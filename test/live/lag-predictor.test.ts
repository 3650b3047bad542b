import { describe, expect, it, vi } from 'vitest';
import { DOWN, UP } from '../../src/engine/command.ts';
import { createRandom } from '../../src/engine/random.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { PREDICTED } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { isEaten } from '../../src/games/pacman/rules/state.ts';
import { pong } from '../../src/games/pong/index.ts';
import { LagPredictor } from '../../src/live/lag-predictor.ts';
import { tally } from '../design/tally.ts';
import { farPong, farTurns } from '../support/far-player.ts';
import { fidget } from '../support/fidget.ts';
import { everyMode, liveMatch, picture, STOPPED_CLOCK } from '../support/games.ts';

function started(game, names, setup = {}, seats = [0]) {
  const live = liveMatch(game, names, setup, STOPPED_CLOCK);
  const lagPredictor = new LagPredictor(live, { ownSeats: seats, ownPiece: 0 });
  if (live.hasHuman) live.proceed();
  live.share(true);
  /** Plays on, and returns what was drawn ahead in the last frame. */
  const run = (frames, roundTrip = 100) => {
    for (let frame = 1; ; frame++) {
      live.advance();
      const sight = lagPredictor.look(roundTrip);
      if (frame === frames) return sight;
    }
  };
  return { live, lagPredictor, run, state: live.match.state };
}

const leadIn = (sight, { ball }) => Math.round((60 * ((sight?.state.ball.x ?? ball.x) - ball.x)) / ball.vx);
const tap = (live, direction, style = 'tap') =>
  live.steer(0, (steering) => steering.press({ direction, style, time: 0, speed: 1 }));

describe.each(everyMode([...GAMES, tally]))('$title', (game) => {
  const { rules } = game;
  const humans = rules.seats.map(() => 'human');

  function restless(onFrame) {
    const live = liveMatch(game, humans, { seed: 5 }, STOPPED_CLOCK);
    const lagPredictor = new LagPredictor(live, { ownSeats: [...humans.keys()], ownPiece: 0 });
    const [hands, ends] = [createRandom(5, 99), []];
    for (let frame = 0; frame < 12_000; frame++) {
      fidget(live, hands, frame, new Set());
      if (live.moving) live.advance();
      onFrame?.(live, lagPredictor.look(200));
      if (!live.match.over) continue;
      ends.push(live.match.state);
      live.restart();
    }
    return [...ends, live.match.state];
  }

  it('is the same match, and shows no point, death or serve before its time', () => {
    const facts = (state) => JSON.stringify([rules.status(state), rules.returns(state), state.lives]);
    const real = (effects) => effects.filter(({ type }) => type !== PREDICTED).length;
    let [ahead, wrong] = [0, 0];
    const states = restless((live, sight) => {
      if (!sight) return;
      const { state } = live.match;
      if (live.stage.name !== 'play' || facts(sight.state) !== facts(state)) wrong++;
      if (real(sight.effects) !== live.effects.length) wrong++;
      if (++ahead % 50 === 0) picture(game, sight.state, { effects: sight.effects });
    });
    expect([ahead > 500, wrong]).toEqual([true, 0]);
    expect(states).toEqual(restless());
  });
});

it('keeps a lost ball at the edge until the point has been scored', () => {
  const { run, state } = started(pong, ['human', 'human']);
  run(10);
  Object.assign(state.ball, { x: 13, y: 20, vx: -180, vy: 0 });
  expect([1, 1, 1, 1].map((frames) => (run(frames)?.state ?? state).ball.x)).toEqual([1, 1, 1, 1]);
  expect([run(1), state.points]).toEqual([undefined, [0, 1]]);
});

it('stops short of a death that is only marked, in a game with no blend', () => {
  const step = (state, _input, events) => ++state.x === 90 && events?.push({ type: 'fell', x: 0, y: 0, value: 0 });
  const game = { ...tally, rules: { ...tally.rules, step }, ui: { ...tally.ui, marks: { fell: 'death' } } };
  expect(started(game, ['human']).run(7).state.x).toBe(89);
});

it.each([
  [100, 1, 6],
  [100, 0.5, 3],
  [5000, 1, 15],
])('draws a round trip of %d ms at speed %d ahead by %d ticks', (roundTrip, speed, ticks) => {
  const { run, state } = started(pong, ['human', 'ai-easy'], { speed });
  expect(leadIn(run(30, roundTrip), state)).toBe(ticks);
});

it('copies nothing for a spectator, or under one tick', () => {
  const clone = vi.fn(pong.rules.clone);
  const game = { ...pong, rules: { ...pong.rules, clone } };
  expect(started(game, ['human', 'ai-easy']).run(30, 16)).toBeUndefined();
  expect(started(game, ['human', 'ai-easy'], {}, []).run(30)).toBeUndefined();
  expect(clone).not.toHaveBeenCalled();
});

it('holds its lead while the round trip wavers, and changes it a tick at a time', () => {
  const { run, state } = started(pong, ['human', 'ai-easy']);
  run(10);
  const leads = [106, 111, 106, 111, 150, 150, 150, 150, 0, 0].map((ms) => leadIn(run(1, ms), state));
  expect(leads).toEqual([6, 6, 6, 6, 7, 8, 9, 9, 8, 7]);
});

it('draws the own paddle where a tap will leave it, and the other where it is', () => {
  const { live, run, state } = started(pong, ['human', 'human']);
  run(10);
  tap(live, UP);
  live.steer(1, (steering) => steering.press({ direction: DOWN, style: 'hold' }));
  const { paddles } = run(1).state;
  expect(paddles[1]).toBe(state.paddles[1]);
  expect(paddles[0]).toBeLessThan(state.paddles[0]);
  run(20);
  expect(paddles[0]).toBe(state.paddles[0]);
});

it("holds the other's last command, unless it is a twitch", () => {
  const { live, run, state } = started({ ...pong, ui: { ...pong.ui, blend: undefined } }, ['human', 'human']);
  run(10);
  live.steer(1, (steering) => steering.press({ direction: DOWN, style: 'hold' }));
  const further = () => Math.round(run(1).state.paddles[1] - state.paddles[1]);
  expect([further(), further(), further()]).toEqual([0, 0, 20]);
});

it('guesses a bounce by a chance of its own, and the same way in each frame', () => {
  const { run, state } = started(pong, ['human', 'human']);
  run(10);
  Object.assign(state.ball, { x: 35, y: state.paddles[0], vx: -180, vy: 0 });
  const sights = [run(1), run(1), run(1)];
  const guesses = new Set(sights.map((sight) => sight.state.ball.vy));
  run(6);
  expect([guesses.size, guesses.has(0), guesses.has(state.ball.vy)]).toEqual([1, false, false]);
  expect(sights[0].effects).toMatchObject([{ type: PREDICTED }]);
});

it('leaves dots, blue ghosts, bricks and capsules to the real match', () => {
  const maze = started(pacman, ['ai-normal', 'classic']);
  const wall = started(bricks, ['ai-hard'], { options: { mode: 'campaign' } });
  const blue = ({ ghosts }) => ghosts.filter(({ frightened }) => frightened).length;
  const eyes = ({ ghosts }) => ghosts.filter(isEaten).length;
  const seen = new Set();
  for (let frame = 0; frame < 4000; frame++) {
    const [eaten = maze.state, broken = wall.state] = [maze.run(1)?.state, wall.run(1)?.state];
    expect(eaten.food === maze.state.food && broken.wall === wall.state.wall).toBe(true);
    expect(blue(eaten)).toBeLessThanOrEqual(blue(maze.state));
    expect(eyes(eaten)).toBeLessThanOrEqual(eyes(maze.state));
    expect(broken.campaign.drops.length).toBeLessThanOrEqual(wall.state.campaign.drops.length);
    seen.add(blue(eaten) > 0 && 'blue').add(broken !== wall.state && broken.campaign.drops.length > 0 && 'capsule');
  }
  expect([...seen]).toEqual(expect.arrayContaining(['blue', 'capsule']));
});

it('draws ghosts round their corners', () => {
  const { run, state } = started(pacman, ['human', 'classic']);
  const places = ({ ghosts }) => ghosts.map(({ x, y }) => [x, y]);
  run(200);
  for (let look = 0; look < 30; look++) {
    const drawn = places(run(1).state);
    run(7);
    expect(drawn).toEqual(places(state));
  }
});

it('draws Pac-Man where he will stand while a ghost is eaten', () => {
  const { run, state } = started(pacman, ['ai-normal', 'classic']);
  let drawn;
  while (state.phase !== 'ghost-eaten' && state.phase !== 'over') drawn = run(1)?.state ?? drawn;
  expect([state.phase, drawn.phase, drawn.pacman]).toEqual(['ghost-eaten', 'play', state.pacman]);
});

it('shows the ball where a key will find it', () => {
  const { right, frames } = farPong({ lag: 6, foresees: true }, 2);
  expect(right / frames).toBeGreaterThan(0.95);
});

it("makes the turns that are pressed in time on Pac-Man's screen", () => {
  const lost = (link) => {
    const { pressed, made } = farTurns(link, 5);
    return 1 - made / pressed;
  };
  expect(lost({ lag: 6, foresees: true })).toBe(0);
  expect(lost({ lag: 6 })).toBeGreaterThan(0.1);
});

it('is never short of the round trip for a walker', () => {
  const { run, state } = started({ ...pacman, ui: { ...pacman.ui, blend: (_now, ahead) => ahead } }, [
    'human',
    'classic',
  ]);
  expect(run(150, 105).state.ticks - state.ticks).toBe(7);
});
