import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DOWN, NONE } from '../../../src/engine/command.ts';
import { createRandom } from '../../../src/engine/random.ts';
import { CAMPAIGN_LAYOUT, hitsOf, isBreakable, planWall, WALLS } from '../../../src/games/bricks/campaign/walls.ts';
import { bricks } from '../../../src/games/bricks/index.ts';
import { COLOR, LOOKS, matchOf, PIXELS, PLAIN, picture } from '../../support/games.ts';
import { referee } from './referee.ts';

const { rules, observer } = bricks;
const { places } = CAMPAIGN_LAYOUT;
const CAMPAIGN = { mode: 'campaign' };
/** Enough bricks, out of the way, that the wall is not cleared and does not pull. */
const FAR = { 77: '1', 78: '1', 86: '1', 87: '1' };

const ballAt = (x, y, vx = 220, vy = 1) => ({ x, y, vx, vy, clanks: 0 });
const before = (place) => ballAt(places[place].x - 10, places[place].y);

function inPlay(ball, marks = FAR, campaign = {}) {
  const state = rules.create(1, CAMPAIGN);
  const plan = places.map((_, place) => marks[place] ?? '.');
  Object.assign(state.campaign, { plan: plan.join(''), left: plan.filter(isBreakable).length }, campaign);
  return Object.assign(state, { phase: 'play', ball, wall: plan.map(hitsOf) });
}

/** The types of the events. */
function run(state, ticks = 1) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) rules.step(state, { commands: [NONE] }, events);
  return events.map(({ type }) => type);
}

function aboutToCatch(power, ball = ballAt(100, 30), marks = FAR) {
  return inPlay(ball, marks, { drops: [{ x: 22, y: 121.5, power }] });
}

function having(power, ball, marks) {
  const state = aboutToCatch(power, ball, marks);
  expect(run(state)).toContain('power-up');
  return state;
}

describe('walls', () => {
  it('are twelve, 6 to 8 columns deep, and no drawn one has a ragged row', () => {
    expect(WALLS).toHaveLength(12);
    for (const [at, wall] of WALLS.entries()) {
      const widths = wall.picture?.match(/\S+/g).map(({ length }) => length) ?? Array(11).fill(wall.columns);
      expect([6, 7, 8].map((columns) => Array(11).fill(columns))).toContainEqual(widths);
      expect(planWall(at + 1, createRandom(1))).toMatch(/^[.123#*]{88}$/);
    }
  });

  it('follow each other from --level on, and the twelfth wins', () => {
    const [state, last] = [11, 12].map((level) => ({ ...inPlay(before(5), { 5: '1' }), level }));
    expect([run(state, 2), run(last)]).toEqual(Array(2).fill(['smash', 'victory']));
    expect(state).toMatchObject({ level: 12, phase: 'serve', score: 10 });
    expect(state.wall).toEqual(rules.create(1, { ...CAMPAIGN, level: 12 }).wall);
    expect(bricks.report.details(last)).toMatchObject({ cleared: true, walls: 1 });
  });
});

describe('the ball', () => {
  it('rides the paddle until it is served at 220', () => {
    const state = rules.create(1, CAMPAIGN);
    rules.step(state, { commands: [DOWN], waiting: true });
    expect([state.ball.y, state.paddle > 121.5]).toEqual([state.paddle, true]);
    run(state);
    expect(observer.observe(state).ball.vx).toBeCloseTo(220);
  });

  it.each([
    [1, 224.4],
    [1.72, 380],
  ])('at pace %d is returned at %d, which ends the combo', (pace, speed) => {
    const state = inPlay(ballAt(14, 121, -220), FAR, { pace, combo: 5 });
    run(state);
    expect(observer.observe(state)).toMatchObject({ ball: { vx: expect.closeTo(speed) }, combo: 0 });
  });

  it('is pulled to the last three bricks after 10 s, and no sooner', () => {
    const [early, late] = [400, 599].map((lastBricksTicks) =>
      inPlay(ballAt(20, 120), { 78: '1' }, { lastBricksTicks }),
    );
    expect([run(early, 120), run(late, 120)]).toEqual([[], ['smash', 'victory']]);
  });

  it('gets out from behind a wall of steel', () => {
    const steel = Object.fromEntries(Array.from({ length: 11 }, (_, row) => [55 + row, '#']));
    const state = inPlay(ballAt(420, 120), { ...FAR, ...steel });
    expect(run(state, 180).slice(0, 8)).toEqual([...Array(7).fill('clank'), 'crack']);
    expect(state.ball.x).toBeLessThan(places[55].x);
  });

  it('is never trapped, and passes through nothing', () => {
    const behaves = fc.property(fc.nat(), fc.integer({ min: 5, max: 12 }), (seed, level) => {
      const match = matchOf(bricks, ['ai-normal'], seed, { ...CAMPAIGN, level });
      expect(referee(match, 4000)).toMatchObject({ trapped: 0, through: 0 });
    });
    fc.assert(behaves, { seed: 1, numRuns: 12 });
  });
});

describe('bricks', () => {
  it.each([
    ['1', 'smash', 0, 10],
    ['3', 'crack', 2, 0],
    ['#', 'clank', 1, 0],
  ])('of kind %s %s and turn the ball', (mark, event, hits, score) => {
    const state = inPlay(before(5), { ...FAR, 5: mark });
    expect([run(state), state.wall[5], state.score, state.ball.vx]).toEqual([[event], hits, score, -220]);
  });

  it('explode in a chain that spares steel, and does not wrap round a column', () => {
    const state = inPlay(before(10), { ...FAR, 10: '*', 11: '1', 20: '*', 21: '#', 30: '3', 41: '1' });
    run(state);
    expect(observer.observe(state).bricks).toEqual([11, 21, 41, 77, 78, 86, 87]);
    expect(state.score).toBe(10 + 20 + 30);
  });

  it('score at most 8 times 10', () => {
    const state = inPlay(before(5), { ...FAR, 5: '1' }, { combo: 8 });
    run(state);
    expect(state.score).toBe(80);
  });

  it('drop a power-up one time in six, and rarely a life', () => {
    const drops = Array.from({ length: 1800 }, (_, seed) => {
      const state = { ...inPlay(before(5), { ...FAR, 5: '1' }), random: createRandom(seed) };
      run(state);
      return state.campaign.drops.map(({ power }) => power);
    }).flat();
    expect(drops.length / 1800).toBeCloseTo(1 / 6, 1);
    expect(new Set(drops).size).toBe(5);
    expect(drops.filter((power) => power === 'life').length).toBeLessThan(drops.length / 10);
  });
});

describe('power-ups', () => {
  it('pass a paddle that is elsewhere', () => {
    const state = inPlay(ballAt(100, 30), FAR, { drops: [{ x: 22, y: 20, power: 'life' }] });
    expect([run(state, 20), state.campaign.drops, state.lives]).toEqual([[], [], 3]);
  });

  it.each([
    [3, 4],
    [4, 5],
    [5, 5],
  ])('turn %d lives into %d', (lives, after) => {
    const state = { ...aboutToCatch('life'), lives };
    expect([run(state), state.lives]).toEqual([['power-up'], after]);
  });

  it('widen the paddle by half for 15 s', () => {
    const state = having('wide', ballAt(20, 148, -220));
    expect(observer.observe(state)).toMatchObject({ paddle: { height: 54 }, powers: { wide: 900 } });
    expect(run(state, 3)).toEqual(['paddle']);
    state.campaign.powers.wide = 1;
    run(state);
    expect(observer.observe(state).paddle.height).toBe(36);
  });

  it('make three balls, of which only the last costs a life', () => {
    const state = having('balls', ballAt(20, 30, -220));
    expect(observer.observe(state).balls).toHaveLength(3);
    expect([run(state, 10), observer.observe(state).balls.length, state.lives]).toEqual([[], 2, 3]);
    expect(run(state, 300).filter((type) => type === 'life-lost')).toHaveLength(1);
  });

  it('pierce all but steel', () => {
    const state = having('pierce', ballAt(280, places[5].y), { ...FAR, 5: '3', 16: '1', 27: '#' });
    expect([run(state, 16), state.ball.vx]).toEqual([['smash', 'smash', 'clank'], -220]);
  });

  it.each([
    ['pierce', 6],
    ['laser', 8],
  ])('give %s for %d s', (power, seconds) => {
    expect(observer.observe(having(power)).powers[power]).toBe(60 * seconds);
  });

  it('fire two bolts a second', () => {
    const state = having('laser', ballAt(100, 30, 1));
    expect(run(state, 300).filter((type) => type === 'laser')).toHaveLength(10);
  });

  it('fire the laser without a key', () => {
    const state = having('laser', ballAt(20, 60), { ...FAR, 5: '2' });
    expect(run(state, 70).filter((type) => type !== 'laser')).toEqual(['crack', 'smash']);
  });
});

describe.each(['ai-normal', 'ai-hard'])('%s', (name) => {
  it("does not read the match's chance", () => {
    const [match, other] = [1, 1].map((seed) => matchOf(bricks, [name], seed, CAMPAIGN));
    while (match.ticks < 1200) {
      const command = match.controllers[0].decide(match.state);
      expect(other.controllers[0].decide(rules.clone(match.state, match.ticks))).toBe(command);
      match.apply({ commands: [command] });
    }
  });

  it('fetches a power-up while the ball is away, and says so', () => {
    const state = inPlay(ballAt(60, 200), FAR, { drops: [{ x: 110, y: 40, power: 'life' }] });
    const controller = matchOf(bricks, [name]).controllers[0];
    controller.decide(state);
    expect(controller.explain(state)).toMatchObject([{ label: 'fetch', target: { y: 40 } }]);
    for (let tick = 0; tick < 60; tick++) rules.step(state, { commands: [controller.decide(state)] });
    expect(state.lives).toBe(4);
  });
});

describe('the view', () => {
  const marks = { 0: '1', 1: '2', 2: '3', 3: '3', 4: '#', 5: '*' };

  it.each([PLAIN, { ...COLOR, colors: 0 }])('tells bricks and their damage apart without colour (%o)', (look) => {
    const state = inPlay(ballAt(100, 30), marks);
    state.wall[3] = 1;
    const rows = picture(bricks, state, { look }).rows();
    const faces = Object.keys(marks).map((row) => rows[1 + 2 * row].slice(55, 57));
    expect(faces).toEqual(look.ascii ? ['##', '22', '33', '%%', 'XX', '**'] : ['██', '2█', '3█', '▚▚', '╬╬', '**']);
  });

  it.each([...LOOKS, PIXELS])('shows the time left and the combo (%o)', (look) => {
    const state = inPlay(ballAt(100, 30), marks, { powers: { wide: 500, pierce: 0, laser: 61 }, combo: 4 });
    expect(picture(bricks, state, { look }).rows().join()).toMatch(/combo x4.*wide \S+ 9 +laser \S+ 2/);
  });
});
