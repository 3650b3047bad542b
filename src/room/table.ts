import { HUMAN } from '../games/game.ts';
import { Room, type RoomSetup } from './room.ts';

export interface Member {
  readonly name: string;
  /** The same when the same person connects again. */
  readonly identity: string;
  /** Whether its link has stopped taking frames, as one does that is dead but not yet closed. */
  readonly stalled: boolean;
}

interface Claim {
  identity: string;
  name: string;
  /** Unset while they are away and an AI holds the seat. */
  member: Member | undefined;
  ready: boolean;
}

/** A room that people come to and leave. The first to come get the seats, and the rest watch. */
export class Table {
  readonly room: Room;
  /** In the order in which they came. */
  readonly members: Member[] = [];
  readonly claims: (Claim | undefined)[];

  /** Any AI in `setup` is the one that plays its seat while no human does. */
  constructor(
    readonly name: string,
    setup: RoomSetup,
  ) {
    const { players } = setup;
    this.room = new Room({ ...setup, players: players.map(() => HUMAN) });
    for (const [index, player] of players.entries()) {
      if (player !== HUMAN) this.room.seats[index].deputy = player;
    }
    this.claims = players.map(() => undefined);
  }

  /** Whether more than one person has a stake in the match, so that none may pause or restart it. */
  get isShared(): boolean {
    return this.claims.filter(Boolean).length > 1;
  }

  get awaited(): string[] {
    return this.claims.flatMap((claim) => (claim?.member && !claim.ready ? claim.name : []));
  }

  seatOf(member: Member): number {
    return this.claims.findIndex((claim) => claim?.member === member);
  }

  hasSeatFor(identity: string): boolean {
    return this.claims.some((claim) => !claim || (claim.identity === identity && !claim.member));
  }

  join(member: Member): void {
    const stale = this.claims.find((claim) => claim?.identity === member.identity && claim.member?.stalled);
    if (stale) stale.member = member;
    this.members.push(member);
    this.arrange();
  }

  leave(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    const claim = this.claims[this.seatOf(member)];
    if (claim) claim.member = undefined;
    if (this.members.length === 0) this.room.close();
    else this.arrange();
  }

  /** Enter. A match starts, or starts again, when all who are seated have pressed it. */
  confirm(member: Member): void {
    const { room } = this;
    if (this.seatOf(member) < 0) return;
    if (!this.isBetweenMatches) {
      if (!this.isShared) room.proceed();
      return;
    }
    // Whoever is still away when the next match is asked for has given up their seat.
    this.arrange();
    (this.claims[this.seatOf(member)] as Claim).ready = true;
    if (this.awaited.length === 0) {
      this.forgetReadiness();
      if (room.stage === 'over') room.restart();
      room.proceed();
    }
    room.present();
  }

  private get isBetweenMatches(): boolean {
    return this.room.stage === 'start' || this.room.stage === 'over';
  }

  private forgetReadiness(): void {
    for (const claim of this.claims) if (claim) claim.ready = false;
  }

  /** Gives seats back to those who return, free seats to those who watch, and the rest to the AI. */
  private arrange(): void {
    const { room, claims } = this;
    const watchers = (): Member[] => this.members.filter((member) => this.seatOf(member) < 0);
    for (const [index, claim] of claims.entries()) {
      if (!claim || claim.member) continue;
      claim.member = watchers().find(({ identity }) => identity === claim.identity);
      const abandoned = this.isBetweenMatches || !claims.some((other) => other?.member);
      if (claim.member || !abandoned) continue;
      claims[index] = undefined;
      this.forgetReadiness();
    }
    const newcomer = claims.includes(undefined) && watchers().length > 0;
    // What was played until now only passed the time. It ends first, so that its score is not the newcomer's.
    if (newcomer && room.stage !== 'start') room.restart();
    for (const [index, claim] of claims.entries()) {
      const [member] = watchers();
      if (!claim && member) claims[index] = { identity: member.identity, name: member.name, member, ready: false };
    }
    for (const [index, seat] of room.seats.entries()) {
      const player = claims[index]?.member ? HUMAN : seat.deputy;
      if ((player === HUMAN) !== (seat.player === HUMAN)) room.sit(index, player);
    }
    room.unstoppable = this.isShared;
    if (this.isShared || newcomer) room.release();
    room.present();
  }
}
