// Who plays whom in a tournament.
import type { Game } from '../games/game.ts';
import { plainText } from '../gfx/text.ts';
import type { Entrant } from '../seats/entrant.ts';

/** An entrant's place in a line-up. Two entrants meet the same conditions in the same slot, so those can be compared. */
interface Appearance {
  entrant: number;
  seat: number;
  slot: number;
}

export interface Pairing {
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
export function roundRobin(entrants: readonly Entrant[]): Pairing {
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
): Pairing {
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

/**
 * The pairing for entrants who compete for `seat`, the opponents who are no entrants, and a few words for it. A duel is
 * a round robin unless all have one `opponent`. In any other game, `lineUp` fills the other seats.
 */
export function pairEntrants(
  { rules }: Game,
  entrants: readonly Entrant[],
  { seat, lineUp, opponent }: { seat: number; lineUp: readonly Entrant[]; opponent?: Entrant },
): { pairing: Pairing; others: Entrant[]; words: string } {
  const against = ({ name }: Entrant): string => ` against ${plainText(name, 60)}`;
  if (opponent) {
    const pairing = againstOthers('against', entrants, [0, 1], [opponent, opponent]);
    return { pairing, others: [opponent], words: `each${against(opponent)}, both sides` };
  }
  if (rules.kind === 'duel') return { pairing: roundRobin(entrants), others: [], words: 'round robin, both sides' };
  const others = lineUp.toSpliced(seat, 1);
  const words = `${rules.seats[seat].id}${others.map(against).join('')}, ${seat ? 'lowest' : 'highest'} score first`;
  return { pairing: againstOthers('score', entrants, [seat], lineUp), others, words };
}
