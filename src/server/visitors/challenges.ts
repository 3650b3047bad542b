import { Failure } from '../../base/errors.ts';
import { describeRules } from '../../live/setup.ts';
import type { Room } from '../../rooms/room.ts';
import type { Visitor } from './visitor.ts';

/** An open challenge lapses after the first. The others are how long it must be until the same person gets another. */
const SECONDS = { open: 120, fromAnyone: 30, fromTheSame: 300 };

const idOf = ({ user }: Visitor): string => user.key ?? user.identity;

/** Challenges between visitors. A person has one at a time, so they cannot be used to pester. */
export class Challenges {
  /** Until when, by whom it is to, and by whom from and to. */
  private readonly barred = new Map<string, number>();
  private readonly open = new Map<Visitor, { from: Visitor; room: Room; until: number; close(news?: string): void }>();

  /** Throws a Failure if one may not be made now. */
  check(from: Visitor, to: Visitor): void {
    this.review();
    if (to.isHidden || to.away) throw new Failure(`${to.name} cannot be challenged now`);
    if (this.barred.has(`${idOf(from)} > ${idOf(to)}`))
      throw new Failure(`You have challenged ${to.name} lately. Give it a few minutes`);
    if (this.open.has(to) || this.barred.has(idOf(to)))
      throw new Failure(`${to.name} has just had a challenge. Try again in a minute`);
  }

  /** `from` waits in the room, and `accept` takes the other there. */
  make(from: Visitor, to: Visitor, room: Room, accept: () => void): void {
    const after = (seconds: number): number => performance.now() + 1000 * seconds;
    const close = (news?: string): void => {
      this.open.delete(to);
      to.session.invitation = undefined;
      to.session.terminal.redraw();
      if (from.session.challenged === to.name) from.session.challenged = undefined;
      if (!news) return;
      // An accepted challenge was welcome.
      this.barred
        .set(idOf(to), after(SECONDS.fromAnyone))
        .set(`${idOf(from)} > ${idOf(to)}`, after(SECONDS.fromTheSame));
      if (room.members.includes(from)) from.session.notify(news);
    };
    const answer = (isAccepted: boolean): void => {
      this.review();
      if (!this.open.has(to)) return;
      close(isAccepted ? undefined : `${to.name} has declined`);
      if (isAccepted) to.session.attempt(accept);
    };
    this.open.set(to, { from, room, until: after(SECONDS.open), close });
    from.session.challenged = to.name;
    to.session.invitation = { text: `${from.name} challenges you to ${describeRules(room.setup)}`, answer };
    to.session.terminal.redraw();
    from.session.notify(
      to.session.worthKeeping
        ? `${to.name} will see your challenge after their match`
        : `${to.name} has your challenge`,
    );
  }

  /** Closes those that have lapsed, or whose challenger has left the room. */
  review(): void {
    const now = performance.now();
    for (const [to, { from, room, until, close }] of this.open)
      if (now >= until || to.isHidden || !room.members.includes(from)) close(`${to.name} has not answered`);
    for (const [key, until] of this.barred) if (now >= until) this.barred.delete(key);
  }
}
