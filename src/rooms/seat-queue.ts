import type { Member } from './member.ts';

/** Who plays in a room, and who is next. */
export class SeatQueue {
  /** The two who play. One keeps their side when the other's place changes hands. */
  readonly places: (Member | undefined)[] = [undefined, undefined];
  readonly waiting: Member[] = [];

  get players(): Member[] {
    return this.places.filter((member) => member !== undefined);
  }

  /** Whether anyone who is there waits for a place. */
  get hasChallenger(): boolean {
    return this.waiting.some(({ away }) => !away);
  }

  has(member: Member): boolean {
    return this.places.includes(member) || this.waiting.includes(member);
  }

  remove(member: Member): void {
    if (this.places.includes(member)) this.places[this.places.indexOf(member)] = undefined;
    if (this.waiting.includes(member)) this.waiting.splice(this.waiting.indexOf(member), 1);
  }

  /** Empties the places, and puts those who had them first. */
  standUp(): void {
    this.waiting.unshift(...this.players);
    this.places.fill(undefined);
  }

  toBack(member: Member): void {
    this.remove(member);
    this.waiting.push(member);
  }

  /** Gives the places to the first who are there. Whoever is away keeps their turn. */
  moveUp(): void {
    const { places, waiting } = this;
    for (const member of this.players.filter(({ away }) => away)) {
      this.remove(member);
      waiting.unshift(member);
    }
    for (const [place, member] of places.entries()) {
      const next = waiting.findIndex(({ away }) => !away);
      if (!member && next >= 0) [places[place]] = waiting.splice(next, 1);
    }
    // Someone alone has the first seat, which is the one that scores.
    if (!places[0]) places.reverse();
  }
}
