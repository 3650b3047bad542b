import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createRandom } from '../../src/engine/random.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { builtInStrategy } from '../../src/games/players.ts';
import { clearedStages } from '../../src/play/campaign.ts';
import { findEarlierStages } from '../../src/play/earlier-stages.ts';
import { ReplayStore } from '../../src/replay/store.ts';
import { firstScreen } from '../../src/screens/join.ts';
import { PLAIN, setupOf } from '../support/games.ts';
import { cleanUp, scratch } from '../support/pty.ts';
import { visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers() && cleanUp());

const RIGHT = '\x1b[C';

async function open(stored = {}, level = 1) {
  const setup = setupOf(bricks, ['human'], { options: { mode: 'campaign', level } });
  const you = visit((session) => firstScreen(session, setup), { look: PLAIN, settings: { name: 'ada' }, ...stored });
  await you.wait();
  return you;
}

function runUntil(live, isDone) {
  for (let frame = 0; frame < 50_000 && !isDone(); frame++) live.waitsTo ? live.proceed() : live.advance();
  expect(isDone()).toBe(true);
}

/** A good AI works the person's keys, until so many walls are down. */
async function clear(you, walls, handsOver = false) {
  const { live } = you.session.top;
  await you.type('\r', 1600);
  if (handsOver) await you.type('\t');
  live.match.controllers[0] = builtInStrategy(bricks, 0, 'ai-hard').create(createRandom(1), 0);
  runUntil(live, () => live.match.state.campaign.cleared >= walls);
  await you.wait();
}

const states = (you) =>
  you
    .text()
    .match(/(?<=\d )(done|open|locked)/g)
    .map(([letter]) => letter)
    .join('');

it('opens only the first wall to a new player', async () => {
  const you = await open();
  await you.type(`${RIGHT}s`);
  expect([states(you), you.text().includes('Wall 1 of 12: Arrowhead')]).toEqual(['olllllllllll', true]);
});

it('keeps each wall as it falls, with nothing closed, and plays from the one that is chosen', async () => {
  const stored = { progress: { people: [] } };
  await clear(await open(stored), 2);
  const you = await open(stored);
  expect(states(you)).toBe('ddolllllllll');
  await you.type(RIGHT.repeat(5));
  await you.type('\r', 2000);
  expect([you.rows()[0].includes('wall 3/12'), you.session.top.live.flow.name]).toEqual([true, 'play']);
});

it('earns nothing that the AI cleared', async () => {
  const stored = { progress: { people: [] } };
  await clear(await open(stored), 1, true);
  expect(states(await open(stored))).toBe('olllllllllll');
});

it('goes on from the wall on which the last life was lost', async () => {
  const you = await open();
  await clear(you, 1);
  const { live } = you.session.top;
  live.match.controllers[0] = { decide: () => 1 };
  runUntil(live, () => live.status === 'over');
  await you.wait(1000);
  expect(you.text()).toMatch(/1 new wall cleared![\s\S]*go on from wall 2, Confetti/);
  await you.type('\r');
  expect(you.text()).toContain('Wall 2 of 12');
});

it('opens any wall that --level names, and no other', async () => {
  expect(states(await open({}, 9))).toBe('olllllllolll');
});

it.each([
  [1, 'olllllllllll'],
  [bricks.campaign.stages[0].mostPoints(), 'olllllllllll'],
  [bricks.campaign.stages[0].mostPoints() + 10, 'dollllllllll'],
])('begins from what a stored score of %d proves', async (score, map) => {
  const scores = {
    tables: [{ game: 'bricks', mode: 'campaign', best: [{ name: 'ada', score, date: '2026-01-01' }] }],
    records: [],
  };
  expect(states(await open({ scores }))).toBe(map);
});

it("begins from what a stored score's replay shows", async () => {
  const folder = scratch();
  const stored = { scores: { tables: [], records: [] }, replayStore: new ReplayStore(() => folder) };
  const earlier = await open(stored);
  await clear(earlier, 3);
  earlier.session.close();
  const { profile } = (await open(stored)).session;
  expect(clearedStages(profile, bricks).has(3)).toBe(false);
  vi.useRealTimers();
  await findEarlierStages(profile, stored.replayStore);
  expect([...clearedStages(profile, bricks)].sort()).toEqual([1, 2, 3]);
});
