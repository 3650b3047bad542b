// The state machine of a room. `next` is the only way from one phase to another.
//
//     waiting -> solo -> waiting                    one person against the AI
//     waiting -> contest -> waiting                 two people against each other
//                contest <-> half-time              between the two turns at a game for score
//     waiting <-> party                             which has stages of its own
//     any -> closed

import type { Contest } from './contest.ts';
import type { Member } from './member.ts';
import type { Party } from './party/party.ts';

/** `ready` are those who have pressed Enter for the next match. */
export type RoomPhase =
  | { readonly name: 'waiting'; readonly ready: readonly Member[] }
  | { readonly name: 'solo' | 'closed' }
  | { readonly name: 'party'; readonly party: Party }
  | { readonly name: 'contest'; readonly contest: Contest }
  | { readonly name: 'half-time'; readonly contest: Contest; readonly ready: readonly Member[] };

export type RoomEvent =
  | { type: 'ready'; member: Member }
  | { type: 'started'; contest: Contest | undefined }
  /** A contest's match has ended, and another is due. */
  | { type: 'turn-ended' }
  /** What was being played has ended or was given up, or the players or the rules have changed. */
  | { type: 'reset' }
  | { type: 'party'; party: Party }
  | { type: 'closed' };

export const WAITING: RoomPhase = { name: 'waiting', ready: [] };

export function next(phase: RoomPhase, event: RoomEvent): RoomPhase {
  if (phase.name === 'closed') return phase;
  switch (event.type) {
    case 'ready':
      return 'ready' in phase ? { ...phase, ready: [...new Set([...phase.ready, event.member])] } : phase;
    case 'started':
      return event.contest ? { name: 'contest', contest: event.contest } : { name: 'solo' };
    case 'turn-ended':
      return phase.name === 'contest' ? { name: 'half-time', contest: phase.contest, ready: [] } : phase;
    case 'party':
      return { name: 'party', party: event.party };
    case 'reset':
      return WAITING;
    case 'closed':
      return { name: 'closed' };
  }
}
