import type { PlayAction } from '../play/play.ts';
import type { Profile } from '../play/profile.ts';
import { ScoredPlay } from '../play/scored-play.ts';
import type { Member } from './member.ts';
import type { Room } from './room.ts';
import type { RoomMatch } from './room-match.ts';

/** One member's part in a room's present match, as a player or a spectator. The match is the room's, and outlives this. */
export class RoomPlay extends ScoredPlay {
  readonly roomMatch: RoomMatch;

  constructor(
    profile: Profile,
    readonly room: Room,
    readonly member: Member,
  ) {
    super(profile, { owner: room.match, place: room.match.placeOf(member) });
    this.roomMatch = room.match;
  }

  /** To leave a contest is to lose it. */
  get isInContest(): boolean {
    return this.room.contest?.players.includes(this.member) === true;
  }

  override get isAtStake(): boolean {
    return this.isInContest || super.isAtStake;
  }

  protected override get choice(): undefined {
    return undefined;
  }

  /** Only someone who plays alone may stop the match. */
  override allows(action: PlayAction): boolean {
    return action !== 'reseat' && this.shared?.place !== undefined && !this.live.shared;
  }

  override confirm(): void {
    this.room.confirm(this.member);
  }

  protected override settle(givenUp: boolean): void {
    if (this.live.match.ticks > 0) super.settle(givenUp);
  }
}
