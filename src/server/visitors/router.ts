import { messageOf } from '../../base/errors.ts';
import type { Room } from '../../rooms/room.ts';
import { DailyScreen } from '../../screens/challenges/daily.ts';
import { firstScreen } from '../../screens/join.ts';
import { mainMenu } from '../../screens/menu/main.ts';
import type { Row } from '../../screens/menu/menu.ts';
import type { RemoteRequest, RoomRequest, ServerContext } from '../context.ts';
import { MAX_WINDOW } from '../limits.ts';
import type { Channel } from '../ssh/channel.ts';
import { Lobby } from './lobby.ts';
import { type Login, type Person, personFor } from './names.ts';
import { Visitor } from './visitor.ts';
import { Visitors } from './visitors.ts';

const LOOK_AGAIN_MS = 100;
/** On a busy server, what a link sent before it died can wait this long to be read. */
const UNREAD_MS = 500;
/** Menus show who is on, and other processes write to the ladder. Neither waits for a key. */
const REFRESH_MS = 1000;

/** Takes each newcomer to what they asked for, or back to the match that they dropped from. */
export class Reception {
  readonly visitors: Visitors;
  private readonly lobby: Lobby;
  private namesAreSound = true;
  private readonly refresher = setInterval(() => {
    this.refreshNames();
    for (const { session } of this.visitors.present) if (session.role === 'browsing') session.terminal.redraw();
  }, REFRESH_MS).unref();

  constructor(private readonly context: ServerContext) {
    this.visitors = new Visitors(context);
    this.lobby = new Lobby(context, this.visitors, (visitor, request) => this.enterRoom(visitor, request));
  }

  /** Throws a Failure, with the terminal untouched, if the room cannot be had. */
  welcome(channel: Channel, login: Login, { settings, match, room, daily }: RemoteRequest): void {
    const { visitors } = this;
    const person = this.identify(login, channel.carrier.network);
    const visitor = new Visitor(this.context, person, channel, settings);
    const { session } = visitor;
    visitors.add(visitor);
    if (room) this.enterRoom(visitor, room);
    else if (daily) session.push(new DailyScreen(session, daily));
    else if (match) session.push(firstScreen(session, match));
    else session.push(mainMenu(session, [this.lobby.row(visitor)], () => this.rejoinRow(visitor)));
    channel.terminal.open();

    const mentionClamp = (): void => {
      const { width, height } = MAX_WINDOW;
      if (channel.remote.clamped)
        visitors.on(channel)?.session.notify(`This server draws on at most ${width}x${height} of a window`);
    };
    channel.remote.onResized = mentionClamp;
    mentionClamp();
    const lost = (match || daily) && this.lostBy(visitor);
    // There is only one try a day, so whoever asks for it again means the one that they lost.
    if (lost && daily && lost.session.top instanceof DailyScreen) visitors.rejoin(visitor, lost);
    else if (lost) session.notify('Your match is waiting. To rejoin it, connect without a command');
    else if (person.remark) session.notify(person.remark);
  }

  close(): void {
    clearInterval(this.refresher);
    this.visitors.close();
  }

  private identify(login: Login, network: string): Person {
    const { names, load, log } = this.context;
    try {
      const person = load.uncharged(() => personFor(login, names, network));
      this.namesAreSound = true;
      return person;
    } catch (error) {
      // The real message names the host's files, so it goes to the log alone.
      log(`error: ${messageOf(error)}`);
      return personFor(login, undefined, network);
    }
  }

  /** A file that cannot be read is left alone until the next login, since each try reads all of it. */
  private refreshNames(): void {
    try {
      if (this.namesAreSound) this.context.names.refresh();
    } catch (error) {
      this.namesAreSound = false;
      this.context.log(`error: ${messageOf(error)}`);
    }
  }

  private lostBy(visitor: Visitor): Visitor | undefined {
    return this.visitors.matchesOf(visitor).find(({ mayBeRejoined }) => mayBeRejoined);
  }

  private rejoinRow(visitor: Visitor): Row[] {
    const lost = this.lostBy(visitor);
    const about = 'Go back to where your link dropped';
    return lost ? [{ label: 'Rejoin your match', about, choose: () => this.visitors.rejoin(visitor, lost) }] : [];
  }

  private enterRoom(visitor: Visitor, request: RoomRequest): Room {
    const room = this.context.registry.enter(visitor.session, visitor, request);
    if (request.watch) return room;
    if (this.twinsIn(room, visitor).length === 0) room.queueUp(visitor, true);
    else this.awaitSignOfLife(visitor, room, performance.now() + UNREAD_MS);
    return room;
  }

  private twinsIn(room: Room, visitor: Visitor): Visitor[] {
    return this.visitors.matchesOf(visitor).filter((twin) => room.line.has(twin));
  }

  /** Someone who is in the room already may be a friend of the same name, or their own dead link. That shows in a moment. */
  private awaitSignOfLife(visitor: Visitor, room: Room, since: number): void {
    setTimeout(() => {
      if (!room.members.includes(visitor) || visitor.channel.closed) return;
      const twins = this.twinsIn(room, visitor);
      const lost = twins.find(({ mayBeRejoined }) => mayBeRejoined);
      if (lost) this.visitors.rejoin(visitor, lost);
      else if (twins.every(({ away, channel }) => away || channel.carrier.heardAt > since)) room.queueUp(visitor, true);
      else this.awaitSignOfLife(visitor, room, since);
    }, LOOK_AGAIN_MS);
  }
}
