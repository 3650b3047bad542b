// Who plays whom in a tournament.
import type { Entrant } from '../seats/entrant.ts';

/** An entrant's place in a line-up. Two entrants meet the same conditions in the same slot, so those can be compared. */
interface Appearance {
  entrant: number;
  seat: number;
  slot: number;
}

export interface Format {
  kind: 'round-robin' | 'against' | 'score';
  entrants: readonly Entrant[];
  slots: number;
  lineUps: number;
  lineUp(at: number): Entrant[];
  appearances(at: number): Appearance[];
}

/** In a round robin, the slot of a match against that entrant from that seat. */
export const slotAgainst = (opponent: number, seat: number): number => 2 * opponent + seat;

/** Every entrant meets every other, on both sides. */
export function roundRobin(entrants: readonly Entrant[]): Format {
  const others = entrants.length - 1;
  const pairAt = (at: number): number[] => {
    const [first, other] = [Math.floor(at / others), at % others];
    return [first, other < first ? other : other + 1];
  };
  return {
    kind: 'round-robin',
    entrants,
    slots: 2 * entrants.length,
    lineUps: entrants.length * others,
    lineUp: (at) => pairAt(at).map((entrant) => entrants[entrant]),
    appearances: (at) =>
      pairAt(at).map((entrant, seat, pair) => ({ entrant, seat, slot: slotAgainst(pair[1 - seat], seat) })),
  };
}

/** Every entrant takes each of `seats` in turn, with the same `others` in the rest. */
export function againstOthers(
  kind: 'against' | 'score',
  entrants: readonly Entrant[],
  seats: readonly number[],
  others: readonly Entrant[],
): Format {
  const slots = seats.length;
  const appearance = (at: number): Appearance => ({
    entrant: Math.floor(at / slots),
    seat: seats[at % slots],
    slot: at % slots,
  });
  return {
    kind,
    entrants,
    slots,
    lineUps: entrants.length * slots,
    lineUp: (at) => others.with(appearance(at).seat, entrants[appearance(at).entrant]),
    appearances: (at) => [appearance(at)],
  };
}
