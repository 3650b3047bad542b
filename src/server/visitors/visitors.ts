import { allSaved } from '../../store/json-file.ts';
import type { ServerContext } from '../context.ts';
import type { Channel, ChannelListener } from '../ssh/channel.ts';
import type { Visitor } from './visitor.ts';

const REJOIN_MS = 120_000;

/** Who is on which channel. Someone who drops in a match is waited for, and can move to a new channel. */
export class Visitors implements ChannelListener {
  private readonly byChannel = new Map<Channel, Visitor>();
  /** Those whose channel has closed, the longest waited for first. */
  private readonly awaited = new Map<Visitor, NodeJS.Timeout>();

  constructor(private readonly context: ServerContext) {}

  get present(): Visitor[] {
    return [...this.byChannel.values()].filter(({ away }) => !away);
  }

  add(visitor: Visitor): void {
    this.byChannel.set(visitor.channel, visitor);
  }

  on(channel: Channel): Visitor | undefined {
    return this.byChannel.get(channel);
  }

  /** The other visits of the same person that have a match worth going on with, the latest first. */
  matchesOf(visitor: Visitor): Visitor[] {
    return [...this.byChannel.values()]
      .filter((other) => other !== visitor && other.user.identity === visitor.user.identity)
      .filter((other) => other.session.worthKeeping)
      .reverse();
  }

  /** Gives the newcomer's channel to an earlier visit, whose own is dead or silent. */
  rejoin(newcomer: Visitor, earlier: Visitor): void {
    const [old, fresh] = [earlier.channel, newcomer.channel];
    this.byChannel.set(fresh, earlier);
    this.byChannel.delete(old);
    this.stopWaiting(earlier);
    // Whatever the newcomer's screens do as they close must not reach the terminal that they give up.
    newcomer.moveTo(old);
    earlier.moveTo(fresh);
    fresh.log('rejoined', '');
    newcomer.close();
    old.finish('You have gone on from another connection.', false);
  }

  presenceChanged(channel: Channel): void {
    const visitor = this.on(channel);
    if (!visitor) return;
    visitor.notePresence();
    if (!visitor.channel.closed) return;
    if (visitor.session.worthKeeping) this.waitFor(visitor);
    else this.remove(visitor);
  }

  async left(channel: Channel): Promise<string | undefined> {
    const visitor = this.on(channel);
    if (visitor) this.remove(visitor);
    await allSaved([this.context.scores, this.context.daily]);
    return visitor?.session.exitMessage;
  }

  close(): void {
    for (const visitor of this.awaited.keys()) this.remove(visitor);
  }

  /** Those who are waited for hold rooms and memory, so the limits on clients apply to them too, in a count of their own. */
  private waitFor(visitor: Visitor): void {
    const { maxClients, maxPerAddress } = this.context.limits;
    const all = [...this.awaited.keys()];
    const neighbours = all.filter(({ channel }) => channel.connection.network === visitor.channel.connection.network);
    if (neighbours.length >= maxPerAddress) this.remove(neighbours[0]);
    else if (all.length >= maxClients) this.remove(all[0]);
    const timer = setTimeout(() => this.remove(visitor), REJOIN_MS);
    this.awaited.set(visitor, timer);
  }

  private stopWaiting(visitor: Visitor): void {
    clearTimeout(this.awaited.get(visitor));
    this.awaited.delete(visitor);
  }

  private remove(visitor: Visitor): void {
    this.stopWaiting(visitor);
    this.byChannel.delete(visitor.channel);
    visitor.close();
  }
}
