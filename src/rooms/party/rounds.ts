// A party's rounds, and who sits where in each of their heats.

import type { Game } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import type { PartyRound } from '../../games/party.ts';

export interface Round extends PartyRound {
  game: Game;
}

/** By seat and piece, the players of one match. A seat or a piece without one goes to the AI. */
export type Table<Player> = readonly (readonly Player[])[];

const ORDER: readonly PartyRound['kind'][] = ['turns', 'race', 'pairs'];
/** One turn each would leave much to luck. */
const TURNS_EACH = 2;
const LEAST_DUELS = 3;

export const ROUNDS: readonly Round[] = GAMES.flatMap((game) => (game.party ? { ...game.party, game } : [])).sort(
  (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
);

const rotated = <T>(list: readonly T[], by: number): T[] => list.map((_, at) => list[(at + by) % list.length]);

/** Everybody meets everybody, by the circle method. Of an odd number, each has one heat alone. */
function pairings<Player>(players: readonly Player[]): Table<Player>[][] {
  const [fixed, ...circle] = [...(players.length % 2 ? [[]] : []), ...players.map((player) => [player])];
  return Array.from({ length: Math.max(LEAST_DUELS, circle.length) }, (_, heat) => {
    const all = [fixed, ...rotated(circle, heat)];
    const pairs = all.slice(0, all.length / 2).map((seat, at) => [seat, all[all.length - 1 - at]]);
    return pairs.map((pair) => (heat % 2 ? pair.toReversed() : pair));
  });
}

/** A heat is the matches that are played at once. */
export function heatsOf<Player>({ kind }: Round, players: readonly Player[]): Table<Player>[][] {
  if (kind === 'race') return [players.map((player) => [[player]])];
  if (kind === 'pairs') return pairings(players);
  return Array.from({ length: TURNS_EACH * players.length }, (_, turn) => {
    const [first, ...others] = rotated(players, turn);
    return [[[first], others]];
  });
}

export const describeParty = (rounds: readonly Round[]): string =>
  rounds.length > 1 ? 'a party' : `the ${rounds[0].name}`;
