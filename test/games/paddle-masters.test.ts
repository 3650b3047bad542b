// The champions of Pong and Brick Breaker. Their long runs are in the benchmark.
import { describe, expect, it } from 'vitest';
import { DOWN, NONE, UP } from '../../src/engine/command.ts';
import { heightOnArrival } from '../../src/games/bricks/controllers/arrival.ts';
import { flyOn } from '../../src/games/bricks/controllers/master/trips.ts';
import { copyForSearch, flyToPaddle } from '../../src/games/bricks/forecast.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { contactsOf } from '../../src/games/pong/controllers/master/contacts.ts';
import { pong } from '../../src/games/pong/index.ts';
import { FACE_X } from '../../src/games/pong/rules.ts';
import { matchOf, playMany } from '../support/games.ts';

const MASTER = 'ai-master';

describe("Pong's master", () => {
  /** The ball is level, and so many ticks from the right paddle. */
  function rally(mode, { y, speed, ticks, paddles }) {
    const match = matchOf(pong, [MASTER, MASTER], 1, { mode });
    const ball = { x: FACE_X[1] - ((ticks - 0.5) * speed) / 60, y, vx: speed, vy: 0 };
    Object.assign(match.state, { ball, paddles, server: -1 });
    return match;
  }

  it.each(['classic', 'spin'])('beats ai-hard from either seat in %s', (mode) => {
    const winners = (names) => playMany(pong, names, 1, { options: { mode } }).map(({ winner }) => winner);
    expect(winners([MASTER, 'ai-hard'])).toEqual(['p1']);
    expect(winners(['ai-hard', MASTER])).toEqual(['p2']);
  });

  it.each([120, 14])('lists just the contacts that the rules allow with a ball at %d', (y) => {
    const { state } = rally('spin', { y, speed: 300, ticks: 6, paddles: [120, y + 5] });
    let states = [state];
    for (let tick = 0; tick < 6; tick++) {
      states = states.flatMap((from) =>
        [NONE, UP, DOWN].map((move) => {
          const next = pong.rules.clone(from);
          pong.rules.step(next, { commands: [NONE, move] });
          return next;
        }),
      );
    }
    const name = (height, swing) => `${height.toFixed(2)} ${swing}`;
    const hits = states.filter(({ returns }) => returns[1]).map(({ paddles, swings }) => name(paddles[1], swings[1]));
    expect(hits.length).toBeGreaterThan(20);
    expect(new Set(contactsOf(state).map((contact) => name(contact.y, contact.swing)))).toEqual(new Set(hits));
  });

  it.each([30, 210])('shoots away from an opponent at %d, and shows the shot', (opponent) => {
    const { state, controllers } = rally('classic', { y: 120, speed: 900, ticks: 10, paddles: [opponent, 120] });
    const [{ label, path }] = controllers[1].explain(state);
    expect([label, path.at(-1).x]).toEqual(['aim', FACE_X[0]]);
    expect(Math.abs(path.at(-1).y - opponent)).toBeGreaterThan(170);
  });

  it.each([
    [50, UP],
    [190, DOWN],
  ])('leaves the middle before the opponent hits at %d', (y, move) => {
    // With one move left the opponent has three shots, and the farthest lands by the wall on the ball's side.
    const { state, controllers } = rally('classic', { y, speed: 1100, ticks: 1, paddles: [121.5, y] });
    expect(controllers[0].decide(state)).toBe(move);
    expect(controllers[0].explain(state)[0].label).toBe('guard');
  });
});

describe("Brick Breaker's master", () => {
  it('skips empty flight to the arrival that the rules reach', () => {
    const match = matchOf(bricks, ['ai-normal'], 3);
    for (let tick = 1; tick < 4000; tick += 7) {
      match.run(tick);
      const [skipped, stepped] = [copyForSearch(match.state), copyForSearch(match.state)];
      flyOn(skipped);
      flyToPaddle(stepped);
      expect([skipped.ticks, skipped.wall, skipped.ball.vy]).toEqual([stepped.ticks, stepped.wall, stepped.ball.vy]);
      expect(heightOnArrival(skipped)).toBeCloseTo(heightOnArrival(stepped), 6);
    }
  });

  it('clears a wall sooner than ai-hard, in no more returns than it has shown', () => {
    const [match, hard] = [MASTER, 'ai-hard'].map((name) => matchOf(bricks, [name], 2));
    let [returns, promised] = [0, Infinity];
    match.run(600);
    while (!match.over) {
      const events = [];
      match.step(events);
      const shown = /^clear in (\d+)$/.exec(match.controllers[0].explain(match.state)[0]?.label);
      if (shown && promised === Infinity) promised = returns + Number(shown[1]);
      returns += events.filter(({ type }) => type === 'paddle').length;
    }
    hard.run(100_000);
    expect(match.state).toMatchObject({ phase: 'won', lives: 3 });
    expect(match.ticks).toBeLessThan(0.85 * hard.ticks);
    expect(promised).toBeLessThan(16);
    expect(returns).toBeLessThanOrEqual(promised);
  });

  it('clears a fast wall of the endless game without a miss', () => {
    const match = matchOf(bricks, [MASTER], 1, { endless: 1 });
    match.state.level = 50;
    while (match.state.level === 50 && !match.over) match.step();
    expect(match.state).toMatchObject({ level: 51, lives: 3 });
  });

  it("fetches power-ups, and clears the campaign's last wall without a miss", () => {
    const match = matchOf(bricks, [MASTER], 1, { mode: 'campaign', level: 12 });
    const [events, labels] = [[], new Set()];
    while (!match.over) {
      match.step(events);
      labels.add(match.controllers[0].explain(match.state)[0]?.label);
    }
    const types = events.map(({ type }) => type);
    expect([match.state.phase, types.includes('life-lost')]).toEqual(['won', false]);
    expect(types).toContain('power-up');
    expect(labels).toContain('fetch');
  });
});

it.each([
  ['pong', 'spin', pong],
  ['bricks', 'classic', bricks],
  ['bricks', 'campaign', bricks],
])('the master of %s plays %s the same while its plan is shown', (_, mode, game) => {
  const [shown, hidden] = [1, 1].map((seed) => matchOf(game, [MASTER], seed, { mode }));
  hidden.run(300);
  let paths = 0;
  while (shown.ticks < hidden.ticks) {
    if (shown.controllers[0].explain(shown.state)[0]?.path?.length > 1) paths++;
    shown.step();
  }
  expect(shown.state).toEqual(hidden.state);
  expect(paths).toBeGreaterThan(10);
});
