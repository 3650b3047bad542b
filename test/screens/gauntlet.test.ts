import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { playerName } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { Cells } from '../../src/gfx/cells.ts';
import { drawIcon } from '../../src/gfx/icons.ts';
import { firstScreen } from '../../src/screens/join.ts';
import { LOOKS, PLAIN, setupOf } from '../support/games.ts';
import { decide, visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const { opponents } = pong.gauntlet;

async function run(stored = {}) {
  const you = visit((session) => firstScreen(session, { ...setupOf(pong, []), gauntlet: true }), {
    look: PLAIN,
    ...stored,
  });
  await you.wait();
  return { ...you, scores: you.host.scores.read() };
}

it('meets each opponent in turn, and keeps how far a champion got', async () => {
  const you = await run();
  for (const [place, { strategy }] of opponents.entries()) {
    for (const text of [`${place + 1} of 8`, `${strategy.name}: ${strategy.summary}`])
      expect(you.text()).toContain(text);
    expect(you.text().match(/beaten/g) ?? []).toHaveLength(place);
    await decide(you, true);
    if (place < 7) await you.type('\r');
  }
  expect(you.text()).toContain('You beat all 8!');
  await you.type('\x1b', 200);
  expect(you.scores).toMatchObject({ tables: [{ mode: 'gauntlet', best: [{ name: 'ada', score: 8 }] }], records: [] });
});

it('hints after a loss, and ends after three continues', async () => {
  const you = await run();
  await decide(you, true);
  for (const left of ['leaves 2 continues', 'leaves 1 continue ', 'leaves 0 continues', 'You beat 1 of 8']) {
    await you.type('\r');
    await decide(you, false);
    for (const text of [opponents[1].hint, left]) expect(you.text()).toContain(text);
  }
  await you.type('\r');
  expect(you.text()).toContain('1 of 8 - 3 continues');
  expect(you.scores.tables[0].best).toMatchObject([{ score: 1 }]);
});

it('lets no AI play for you', async () => {
  const you = await run();
  await you.type('\r\t2', 2000);
  expect(you.session.top.live.seats.map(({ player }) => playerName(player))).toEqual(['human', 'Dozy']);
  await you.type('?');
  expect([you.text().includes('uses a continue'), you.text().includes('Let the AI')]).toEqual([true, false]);
});

it('keeps your place and your continues from visit to visit, as one run in the scores', async () => {
  const stored = { progress: { people: [] }, scores: { tables: [], records: [] } };
  for (const wins of [true, false, true]) await decide(await run(stored), wins);
  const you = await run(stored);
  expect(you.text()).toContain('3 of 8 - 2 continues');
  expect(you.scores.tables[0].best).toMatchObject([{ score: 2 }]);
  await you.type('r');
  expect(you.text()).toContain('A new run?');
  await you.type('y');
  expect((await run(stored)).text()).toContain('1 of 8 - 3 continues');
});

it('does not let a window that was left behind set your place back', async () => {
  const stored = { progress: { people: [] } };
  const behind = await run(stored);
  for (const _ of [1, 2]) await decide(await run(stored), true);
  await decide(behind, false);
  expect((await run(stored)).text()).toContain('3 of 8 - 3 continues');
});

it.each([
  ['', 'bob', '5 of 8'],
  ['key', 'ada', '5 of 8'],
  ['key', 'bob', '1 of 8'],
])('begins from a stored score, if it is your own (%j, %s)', async (who, name, place) => {
  const scores = {
    tables: [{ game: 'pong', mode: 'gauntlet', best: [{ name, score: 4, date: '2026-01-01' }] }],
    records: [],
  };
  expect((await run({ scores, who })).text()).toContain(place);
});

it('gives each opponent a face of their own, in every look', () => {
  for (const look of LOOKS) {
    const faces = opponents.map(({ face }) => {
      const cells = new Cells(12, 5, look);
      drawIcon(cells, face, { x: 0, y: 0 }, 1);
      return `${cells.rows()}`;
    });
    expect(new Set(faces).size).toBe(8);
  }
});
