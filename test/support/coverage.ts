// How often the intervals of `sim` and `tournament` hold the truth. A pool of matches stands for all that could be
// played, so its own figures are the truth, and each run draws its seeds from it.
import { againstOthers, roundRobin } from '../../src/arena/pairing.ts';
import { Standings } from '../../src/arena/standings.ts';
import { Summary } from '../../src/arena/summary.ts';
import { defaultOptions } from '../../src/engine/options.ts';
import { createRandom, pick } from '../../src/engine/random.ts';
import { pong } from '../../src/games/pong/index.ts';
import { DEFAULT_MAX_TICKS } from '../../src/replay/match-record.ts';
import { sum } from './numbers.ts';

const SIM_GAMES = 10;
const TOURNAMENT_GAMES = 20;
/** Bounds are rounded to four places, and ratings to whole numbers. */
const ROUNDING = { ratings: 0.5, others: 1e-4 };

const average = (items, read) => sum(items.map(read)) / items.length;
const outcome = ({ winner }, seat) => (winner === null ? 0.5 : Number(winner === `p${seat + 1}`));

/** Each figure of `sim` as [its kind, how to read it from the summary, the truth]. */
function simFigures(game, pool) {
  const plain = (kind, key) => [kind, (summary) => summary[key], average(pool, (match) => Number(match[key]))];
  if (game !== pong) {
    const means = ['ticks', 'score', game.rules.id === 'bricks' ? 'lives' : 'level'].map((key) => plain('means', key));
    return 'cleared' in pool[0] ? [...means, plain('shares of matches', 'cleared')] : means;
  }
  const ofSeat = (seat) => {
    const [returns, missed] = [average(pool, (one) => one.returns[seat]), average(pool, (one) => one.points[1 - seat])];
    return [
      ['shares of matches', ({ winRate }) => winRate[seat], average(pool, (one) => Math.floor(outcome(one, seat)))],
      ['means', ({ points }) => points[seat], average(pool, ({ points }) => points[seat])],
      ['means', (summary) => summary.returns[seat], returns],
      ['balls returned', ({ returnRate }) => returnRate[seat], returns / (returns + missed)],
    ];
  };
  return [plain('means', 'ticks'), ...ofSeat(0), ...ofSeat(1)];
}

/** By Zermelo's iteration. Where one part of the field never loses to the rest, they drift out of any interval. */
function trueRatings(format, pool) {
  const points = format.entrants.map(() => 1e-9);
  for (let lineUp = 0; lineUp < format.lineUps; lineUp++)
    for (const { entrant, seat } of format.appearances(lineUp))
      points[entrant] += average(pool, (seed) => outcome(seed[lineUp], seat));
  let odds = points.map(() => 1);
  for (let round = 0; round < 100_000; round++)
    odds = odds.map((own, a, all) =>
      Math.sqrt((own * points[a]) / sum(all.map((other, b) => (a === b ? 0 : 2 / (own + other))))),
    );
  return odds.map((own) => 1500 + 400 * (Math.log10(own) - average(odds, Math.log10)));
}

function tournamentFigures(format, pool) {
  const { kind, entrants } = format;
  const truth = (entrant, read) => {
    const own = Array.from({ length: format.lineUps }, (_, lineUp) =>
      format.appearances(lineUp).flatMap((one) => (one.entrant === entrant ? [{ lineUp, ...one }] : [])),
    ).flat();
    return average(own, ({ lineUp, seat }) => average(pool, (seed) => read(seed[lineUp], seat)));
  };
  const ratings = kind === 'round-robin' && trueRatings(format, pool);
  const own = entrants.flatMap(({ name }, at) => {
    const read = (key) => (ranking) => ranking.standings.find((one) => one.name === name)[key];
    if (ratings) return [['ratings', read('rating'), ratings[at]]];
    if (kind === 'score') return ['score', 'ticks'].map((key) => ['means', read(key), truth(at, (one) => one[key])]);
    return [
      ['win shares', read('winRate'), truth(at, (one, seat) => Math.floor(outcome(one, seat)))],
      ['margins', read('margin'), truth(at, ({ points }, seat) => points[seat] - points[1 - seat])],
    ];
  });
  if (entrants.length > 2) return own;
  const merit = kind === 'score' ? ({ score }) => score : outcome;
  const firstLessSecond = ({ standings, difference: { low, high } }) =>
    standings[0].name === entrants[0].name ? { low, high } : { low: -high, high: -low };
  return [
    ...own,
    [`differences of ${kind === 'score' ? 'scores' : 'wins'}`, firstLessSecond, truth(0, merit) - truth(1, merit)],
  ];
}

function simOf({ game, pool }, options) {
  const run = (random) => {
    const summary = new Summary(game, options, DEFAULT_MAX_TICKS);
    for (let round = 0; round < SIM_GAMES; round++) summary.add(pick(random, pool));
    return summary.toJSON();
  };
  return { run, figures: simFigures(game, pool) };
}

/** Each item of the pool is one seed, with a match for each line-up. */
function tournamentOf({ game, kind, count = 2, pool }, options) {
  const entrants = Array.from({ length: count }, (_, at) => ({ name: `${at}` }));
  const format =
    kind === 'round-robin' ? roundRobin(entrants) : againstOthers(kind, entrants, kind === 'score' ? [0] : [0, 1], []);
  const run = (random) => {
    const standings = new Standings(game, options, format, TOURNAMENT_GAMES, DEFAULT_MAX_TICKS);
    for (let round = 0; round < TOURNAMENT_GAMES; round++)
      for (const [lineUp, record] of pick(random, pool).entries()) standings.add(lineUp, round, { record });
    return standings.rank();
  };
  return { run, figures: tournamentFigures(format, pool) };
}

/** For each kind of interval, the case in which it held least often, with that share in %. No bounds claim nothing. */
export async function worstCoverage(cases, runs) {
  const worst = {};
  for (const [seed, one] of cases.entries()) {
    const options = defaultOptions(one.game.rules.options, one.options);
    const { run, figures } = one.kind ? tournamentOf(one, options) : simOf(one, options);
    const random = createRandom(seed);
    const misses = figures.map(() => 0);
    for (let round = 0; round < runs; round++) {
      const report = await run(random);
      for (const [at, [kind, read, truth]] of figures.entries()) {
        const [{ low, high }, slack] = [read(report), ROUNDING[kind] ?? ROUNDING.others];
        if (low !== null && !(low - slack <= truth && truth <= high + slack)) misses[at]++;
      }
    }
    for (const [at, [kind]] of figures.entries()) {
      const held = 100 - (100 * misses[at]) / runs;
      if (!worst[kind] || held < worst[kind].held) worst[kind] = { held, title: one.title };
    }
  }
  return worst;
}
