import type { LimitedView } from '../../games/party.ts';
import { Play } from '../../play/play.ts';
import type { Profile } from '../../play/profile.ts';
import type { RoomMatch } from '../room-match.ts';
import type { PartyPlayer } from './heat.ts';
import type { Round } from './rounds.ts';

/** One member's part in a match of a party, as a player or a spectator. The party keeps its result. */
export class PartyPlay extends Play {
  private readonly place: ReturnType<RoomMatch['placeOf']>;

  constructor(
    profile: Profile,
    readonly roomMatch: RoomMatch,
    private readonly round: Round,
    readonly player: PartyPlayer | undefined,
  ) {
    super(profile, roomMatch.live);
    this.place = player && roomMatch.placeOf(player);
  }

  override get ownSeats(): number[] {
    return this.place ? [this.place.seat] : [];
  }

  override get ownPiece(): number {
    return this.place?.piece ?? 0;
  }

  override get names(): readonly string[] {
    return this.roomMatch.names;
  }

  /** A spectator could be a player's second window. */
  override get spectatorsView(): LimitedView | undefined {
    return this.round.limitedView;
  }

  override get limitedView(): LimitedView | undefined {
    return this.place?.seat === 0 ? undefined : this.spectatorsView;
  }

  override allows(): boolean {
    return false;
  }

  override confirm(): void {
    // Only the clock moves a party on.
  }

  override hold(_reason: string, held: boolean): void {
    if (this.place && held) this.live.steer(this.place.seat, (steering) => steering.stop(), this.place.piece);
  }

  override close(): void {
    this.leave();
  }

  protected settle(): void {
    // It is not rated, and goes into no scores.
  }
}
