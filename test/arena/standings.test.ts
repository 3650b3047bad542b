import { expect, it } from 'vitest';
import { againstOthers } from '../../src/arena/pairing.ts';
import { rankingReport } from '../../src/arena/report.ts';
import { Standings } from '../../src/arena/standings.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { pong } from '../../src/games/pong/index.ts';

/** Ranks made-up matches, which each entrant played in that seat. */
function standingsOf(game, records, seat = 0) {
  const entrants = Object.keys(records).map((name) => ({ name }));
  const format = againstOthers(game === pong ? 'against' : 'score', entrants, [seat], [{}, {}]);
  const standings = new Standings(game, defaultOptions(game.rules.options), format, 20, 1000);
  for (const [entrant, own] of Object.values(records).entries())
    for (const [round, record] of own.entries()) standings.add(entrant, round, { record: { ticks: 1, ...record } });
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

it('gives nothing for quitting a bad match', async () => {
  const scores = { quits: [{ score: 30 }, forfeit(1)], stays: [{ score: 30 }, { score: 1 }] };
  const { standings } = await standingsOf(bricks, scores).rank();
  expect(standings.map(({ name, score }) => `${name} ${score.mean}`)).toEqual(['stays 15.5', 'quits 30']);
  const duels = { quits: [duel(10, 0), { ...duel(0, 1), ...forfeit() }], stays: [duel(10, 0), duel(0, 10)] };
  expect((await standingsOf(pong, duels).rank()).standings).toMatchObject([
    { name: 'stays', losses: 1, margin: { mean: 0 } },
    { name: 'quits', losses: 1, margin: { mean: 10 }, winRate: { mean: 0.5 } },
  ]);
});

it('counts a draw as half a win in the difference, as the ranking does', async () => {
  const records = { loses: Array(20).fill(duel(0, 10)), draws: Array(20).fill({ winner: null, points: [0, 0] }) };
  const ranking = await standingsOf(pong, records).rank();
  expect(ranking).toMatchObject({ standings: [{ name: 'draws' }, {}], difference: { mean: 0.5 }, tooClose: [] });
  expect(rankingReport(ranking).join(' ')).toContain('with a draw as half a win');
});

const caught = (score) => ({ score, ended: 'finished' });
const cutOff = (score) => ({ score, ended: 'tick-limit' });
const crashed = { score: 0, ended: 'forfeit', forfeits: { ghosts: 'It crashed' } };

it('ranks ghosts by their forfeits, then their cut-off matches, then the score', async () => {
  const records = {
    crashes: [crashed, ...Array(19).fill(caught(10))],
    flees: Array(20).fill(cutOff(1400)),
    rests: [cutOff(10), ...Array(19).fill(caught(10))],
    hunts: Array(20).fill(caught(9000)),
  };
  const { standings } = await standingsOf(pacman, records, 1).rank();
  expect(standings.map(({ name, cutOff }) => `${name} ${cutOff}`)).toEqual([
    'hunts 0',
    'rests 1',
    'flees 20',
    'crashes 0',
  ]);
});

it('tells ghosts apart by their cut-off matches, and shows those', async () => {
  const records = { flees: Array(20).fill(cutOff(5000)), hunts: Array(20).fill(caught(5000)) };
  const ranking = await standingsOf(pacman, records, 1).rank();
  expect(ranking).toMatchObject({ standings: [{ name: 'hunts', group: 1 }, { group: 2 }], tooClose: [] });
  expect(rankingReport(ranking).join('\n')).toMatch(/cut off\n.* 0\n.* 20\n.*Cut off: /s);
  expect(rankingReport(ranking).join(' ')).toContain('What tells them apart is not the score');
});

it('lets the score decide if all are cut off, and never holds a cut-off against Pac-Man', async () => {
  expect(await namesIn(standingsOf(pacman, { weak: [cutOff(9)], strong: [cutOff(5)] }, 1))).toEqual(['strong', 'weak']);
  expect(await namesIn(standingsOf(pacman, { dies: [caught(5)], lives: [cutOff(9)] }))).toEqual(['lives', 'dies']);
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
