import type { Strategy } from '../engine/controller.ts';
import { HUMAN } from '../games/players.ts';
import type { MatchSetup, Runtime } from './live-match.ts';
import { LiveMatch } from './live-match.ts';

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
export class Room {
  readonly live: LiveMatch;
  /** In the order in which they came. */
  readonly members: Member[] = [];
  private readonly seatClaims: (Claim | undefined)[];
  /** Who plays each seat while no human does. */
  private readonly deputies: readonly Strategy[];

  /** Any AI in `setup` is the one that plays its seat while no human does. */
  constructor(
    readonly name: string,
    setup: MatchSetup,
    runtime: Runtime,
  ) {
    const { players } = setup;
    this.live = new LiveMatch({ ...setup, players: players.map(() => HUMAN) }, runtime);
    this.deputies = players.map((player, seat) => (player === HUMAN ? setup.game.controllers[seat].standIn : player));
    this.seatClaims = players.map(() => undefined);
  }

  get claims(): readonly (Readonly<Claim> | undefined)[] {
    return this.seatClaims;
  }

  /** Whether more than one person has a stake in the match, so that none may pause or restart it. */
  get isShared(): boolean {
    return this.seatClaims.filter(Boolean).length > 1;
  }

  get awaited(): string[] {
    return this.seatClaims.flatMap((claim) => (claim?.member && !claim.ready ? claim.name : []));
  }

  seatOf(member: Member): number {
    return this.seatClaims.findIndex((claim) => claim?.member === member);
  }

  hasSeatFor(identity: string): boolean {
    return this.seatClaims.some((claim) => !claim || (claim.identity === identity && !claim.member));
  }

  join(member: Member): void {
    const stale = this.seatClaims.find((claim) => claim?.identity === member.identity && claim.member?.stalled);
    if (stale) stale.member = member;
    this.members.push(member);
    this.arrange();
  }

  leave(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    const claim = this.seatClaims[this.seatOf(member)];
    if (claim) claim.member = undefined;
    if (this.members.length === 0) this.live.close();
    else this.arrange();
  }

  /** Enter. A match starts, or starts again, when all who are seated have pressed it. */
  confirm(member: Member): void {
    const { live } = this;
    if (this.seatOf(member) < 0) return;
    if (!this.isBetweenMatches) {
      if (!this.isShared) live.proceed();
      return;
    }
    // Whoever is still away when the next match is asked for has given up their seat.
    this.arrange();
    (this.seatClaims[this.seatOf(member)] as Claim).ready = true;
    if (this.awaited.length === 0) {
      this.forgetReadiness();
      if (live.stage.name === 'over') live.restart();
      live.proceed();
    }
    live.touch();
  }

  private get isBetweenMatches(): boolean {
    return this.live.stage.name === 'start' || this.live.stage.name === 'over';
  }

  private forgetReadiness(): void {
    for (const claim of this.seatClaims) if (claim) claim.ready = false;
  }

  /** Gives seats back to those who return, free seats to those who watch, and the rest to the AI. */
  private arrange(): void {
    const { live, seatClaims: claims } = this;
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
    if (newcomer && live.stage.name !== 'start') live.restart();
    for (const [index, claim] of claims.entries()) {
      const [member] = watchers();
      if (!claim && member) claims[index] = { identity: member.identity, name: member.name, member, ready: false };
    }
    for (const [index, seat] of live.seats.entries()) {
      const player = claims[index]?.member ? HUMAN : this.deputies[index];
      if ((player === HUMAN) !== (seat.player === HUMAN)) live.sit(index, player);
    }
    live.share(this.isShared);
    if (newcomer) live.free();
    live.touch();
  }
}
