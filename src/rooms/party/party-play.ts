import type { LimitedView } from '../../games/party.ts';
import { Play } from '../../play/play.ts';
import type { Profile } from '../../play/profile.ts';
import type { RoomMatch } from '../room-match.ts';
import type { PartyPlayer } from './heat.ts';
import type { Round } from './rounds.ts';

/** One member's part in a match of a party, as a player or a spectator. The party keeps its result. */
export class PartyPlay extends Play {
  constructor(
    profile: Profile,
    readonly roomMatch: RoomMatch,
    private readonly round: Round,
    readonly player: PartyPlayer | undefined,
  ) {
    super(profile, { owner: roomMatch, place: player && roomMatch.placeOf(player) });
  }

  /** A spectator could be a player's second window. */
  override get spectatorsView(): LimitedView | undefined {
    return this.round.limitedView;
  }

  override get limitedView(): LimitedView | undefined {
    return this.shared?.place?.seat === 0 ? undefined : this.spectatorsView;
  }

  protected settle(): void {
    // It is not rated, and goes into no scores.
  }
}
