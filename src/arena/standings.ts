// Who plays whom in a tournament, and how its matches become a ranking.
import type { Game } from '../games/game.ts';
import type { Entrant } from './entrants.ts';
import { rate } from './ratings.ts';
import type { MatchRecord } from './record.ts';
import { type Estimate, meanOf, sum } from './statistics.ts';

export interface Standing {
  name: string;
  forfeits: number;
  /** In a round robin. `against` has its wins against each entrant. */
  wins?: number;
  losses?: number;
  draws?: number;
  rating?: Estimate;
  against?: Record<string, number>;
  /** In a contest of scores. */
  score?: Estimate;
  ticks?: Estimate;
}

export interface Ranking {
  /** The best first. */
  standings: Standing[];
  /** Pairs that these matches cannot tell apart. */
  tooClose: [string, string][];
}

export interface Contest {
  lineUps: Entrant[][];
  /** `matches` has a list for each line-up. */
  rank(matches: readonly MatchRecord[][]): Promise<Ranking>;
}

function rankingOf(
  standings: Standing[],
  order: (a: Standing, b: Standing) => number,
  differ: (a: number, b: number) => boolean,
): Ranking {
  const places = [...standings.keys()].sort((a, b) => order(standings[a], standings[b]));
  const tooClose = places.flatMap((a, place) =>
    places
      .slice(place + 1)
      .flatMap((b): [string, string][] => (differ(a, b) ? [] : [[standings[a].name, standings[b].name]])),
  );
  return { standings: places.map((index) => standings[index]), tooClose };
}

/** Every entrant meets every other, on both sides. */
export function roundRobin(game: Game, entrants: readonly Entrant[]): Contest {
  const indices = [...entrants.keys()];
  const pairs = indices.flatMap((a) => indices.flatMap((b) => (a === b ? [] : [[a, b]])));
  return {
    lineUps: pairs.map((pair) => pair.map((index) => entrants[index])),
    rank: async (matches) => {
      const grid = (): number[][] => indices.map(() => indices.map(() => 0));
      const [wins, draws, forfeits] = [grid(), grid(), indices.map(() => 0)];
      for (const [lineUp, pair] of pairs.entries()) {
        for (const { winner, forfeitedBy } of matches[lineUp]) {
          for (const [seat, index] of pair.entries()) {
            if (winner === game.rules.seats[seat].id) wins[index][pair[1 - seat]]++;
            if (winner === null) draws[index][pair[1 - seat]]++;
            if (forfeitedBy === game.rules.seats[seat].id) forfeits[index]++;
          }
        }
      }
      const { ratings, differ } = await rate(wins.map((row, a) => row.map((won, b) => won + draws[a][b] / 2)));
      const standings = entrants.map(({ name }, a) => ({
        name,
        wins: sum(wins[a]),
        losses: sum(wins.map((row) => row[a])),
        draws: sum(draws[a]),
        forfeits: forfeits[a],
        rating: ratings[a],
        against: Object.fromEntries(indices.flatMap((b) => (a === b ? [] : [[entrants[b].name, wins[a][b]]]))),
      }));
      return rankingOf(standings, (a, b) => Number(b.rating?.mean) - Number(a.rating?.mean), differ);
    },
  };
}

/** Every entrant takes `seat` against the same `others`. The score is the first seat's, so the rest want it low. */
export function scoreContest(
  game: Game,
  entrants: readonly Entrant[],
  seat: number,
  others: readonly Entrant[],
): Contest {
  return {
    lineUps: entrants.map((entrant) => others.with(seat, entrant)),
    rank: async (matches) => {
      const scores = matches.map((own) => own.map(({ score }) => Number(score)));
      const standings = entrants.map(({ name }, index) => ({
        name,
        score: meanOf(scores[index]),
        ticks: meanOf(matches[index].map(({ ticks }) => ticks)),
        forfeits: matches[index].filter(({ forfeitedBy }) => forfeitedBy === game.rules.seats[seat].id).length,
      }));
      // Forfeits count before scores: ghosts that crash at once allow no points at all.
      const order = (a: Standing, b: Standing): number =>
        a.forfeits - b.forfeits || (seat === 0 ? -1 : 1) * (Number(a.score?.mean) - Number(b.score?.mean));
      return rankingOf(standings, order, (a, b) => {
        const { low, high } = meanOf(scores[a].map((score, match) => score - scores[b][match]));
        return standings[a].forfeits !== standings[b].forfeits || Number(low) > 0 || Number(high) < 0;
      });
    },
  };
}
