import { expect, it } from 'vitest';
import { againstOthers } from '../../src/arena/formats.ts';
import { Standings } from '../../src/arena/standings.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { pong } from '../../src/games/pong/index.ts';

/** Ranks made-up matches, which each entrant played in the first seat. */
function standingsOf(game, records) {
  const entrants = Object.keys(records).map((name) => ({ name }));
  const format = againstOthers(game === pong ? 'against' : 'score', entrants, [0], [{}, {}]);
  const standings = new Standings(game, defaultOptions(game.rules.options), format, 10);
  for (const [entrant, own] of Object.values(records).entries())
    for (const [round, record] of own.entries()) standings.add(entrant, round, { ticks: 1, ...record });
  return standings;
}

const namesIn = async (standings) => (await standings.rank()).standings.map(({ name }) => name);
const duel = (own, other) => ({ winner: own > other ? 'p1' : 'p2', points: [own, other] });
const forfeit = (score) => ({ score, forfeits: { p1: 'It crashed' } });

it('ranks by wins, and then by the margin of points', async () => {
  const records = {
    narrow: [duel(9, 8), duel(0, 9)],
    wide: [duel(9, 0), duel(8, 9)],
    unbeaten: [duel(9, 8), duel(9, 8)],
  };
  expect(await namesIn(standingsOf(pong, records))).toEqual(['unbeaten', 'wide', 'narrow']);
});

it('ranks by the fewest forfeits before the score', async () => {
  const records = { rash: [forfeit(900)], poor: [{ score: 1 }], good: [{ score: 2 }] };
  expect(await namesIn(standingsOf(bricks, records))).toEqual(['good', 'poor', 'rash']);
});

it.each([
  [7, 1],
  [8, 0],
])('tells equal scores apart by their forfeits only at one in a hundred: %i', async (count, doubts) => {
  const records = { sound: Array(count).fill({ score: 5 }), rash: Array(count).fill(forfeit(5)) };
  expect((await standingsOf(bricks, records).rank()).tooClose).toHaveLength(doubts);
});

it("keeps the replay of an entrant's first forfeit, or else of its worst match", async () => {
  const numbered = (...records) => records.map((record, at) => ({ ...record, replay: `match ${at}` }));
  const records = {
    sound: numbered({ score: 5 }, { score: 3 }, { score: 1 }, { score: 9 }),
    rash: numbered({ score: 0 }, forfeit(5), forfeit(1)),
  };
  const { standings } = await standingsOf(bricks, records).rank();
  expect(standings.map(({ replay }) => replay)).toEqual(['match 2', 'match 1']);
});
