import type { Member } from './member.ts';

/** Who plays in a room, and who is next. */
export class Line {
  /** The two who play. One keeps their side when the other's place changes hands. */
  readonly places: (Member | undefined)[] = [undefined, undefined];
  readonly queue: Member[] = [];

  get players(): Member[] {
    return this.places.filter((member) => member !== undefined);
  }

  /** Whether anyone who is there waits for a place. */
  get hasChallenger(): boolean {
    return this.queue.some(({ away }) => !away);
  }

  has(member: Member): boolean {
    return this.places.includes(member) || this.queue.includes(member);
  }

  remove(member: Member): void {
    if (this.places.includes(member)) this.places[this.places.indexOf(member)] = undefined;
    if (this.queue.includes(member)) this.queue.splice(this.queue.indexOf(member), 1);
  }

  toBack(member: Member): void {
    this.remove(member);
    this.queue.push(member);
  }

  /** Gives the places to the first who are there. Whoever is away keeps their turn. */
  moveUp(): void {
    const { places, queue } = this;
    for (const member of this.players.filter(({ away }) => away)) {
      this.remove(member);
      queue.unshift(member);
    }
    for (const [place, member] of places.entries()) {
      const next = queue.findIndex(({ away }) => !away);
      if (!member && next >= 0) [places[place]] = queue.splice(next, 1);
    }
    // Someone alone has the first seat, which is the one that scores.
    if (!places[0]) places.reverse();
  }
}
