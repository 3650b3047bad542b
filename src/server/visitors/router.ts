import { defaultOptions } from '../../engine/options.ts';
import { standIns } from '../../games/players.ts';
import { anySeed } from '../../live/setup.ts';
import type { Room } from '../../rooms/room.ts';
import { firstScreen } from '../../screens/join.ts';
import { type Lobby, serverMenu } from '../../screens/lobby/lobby.ts';
import { dailyScreen, isDailyScreen } from '../../screens/match/daily.ts';
import { foldName } from '../../store/ladder.ts';
import { attempt, type RemoteRequest, type RoomRequest, type ServerContext } from '../context.ts';
import { MAX_WINDOW } from '../limits.ts';
import type { Login } from '../ssh/auth.ts';
import type { Channel } from '../ssh/channel.ts';
import { type User, userFor } from './names.ts';
import { RoomRegistry } from './room-registry.ts';
import { Visitor } from './visitor.ts';
import { Visitors } from './visitors.ts';

const POLL_MS = 100;
/** On a busy server, what a link sent before it died can wait this long to be read. */
const UNREAD_MS = 500;
/** Menus show who is on, and other processes write to the ladder. Neither waits for a key. */
const REFRESH_MS = 1000;

/** Takes each newcomer to what they asked for, or back to the match that they dropped from. */
export class Router {
  readonly visitors: Visitors;
  readonly rooms: RoomRegistry;
  private namesAreReadable = true;
  private readonly refresher = setInterval(() => {
    this.refreshNames();
    for (const { session } of this.visitors.present) if (session.role === 'browsing') session.terminal.redraw();
  }, REFRESH_MS).unref();

  constructor(private readonly context: ServerContext) {
    this.visitors = new Visitors(context);
    this.rooms = new RoomRegistry(context);
  }

  /** Throws a Failure, with the terminal untouched, if the room cannot be had. */
  route(channel: Channel, login: Login, { settings, match, room, daily }: RemoteRequest): void {
    const { visitors } = this;
    const user = this.identify(login, channel.connection.network);
    const visitor = new Visitor(this.context, user, channel, settings);
    const { session } = visitor;
    visitors.add(visitor);
    if (room) this.enterRoom(visitor, room);
    else if (daily) session.push(dailyScreen(session, daily));
    else if (match) session.push(firstScreen(session, match));
    else session.push(serverMenu(session, this.lobbyFor(visitor)));
    channel.terminal.open();

    const mentionClamp = (): void => {
      const { width, height } = MAX_WINDOW;
      if (channel.remote.clamped)
        visitors.on(channel)?.session.notify(`This server draws on at most ${width}x${height} of a window`);
    };
    channel.remote.onResized = mentionClamp;
    mentionClamp();
    const dropped = (match || daily) && this.droppedVisit(visitor);
    // There is only one try a day, so whoever asks for it again means the one that they dropped from.
    if (dropped && daily && dropped.session.has(isDailyScreen)) visitors.rejoin(visitor, dropped);
    else if (dropped) session.notify('Your match is waiting. To rejoin it, connect without a command');
    else if (user.guestNotice) session.notify(user.guestNotice);
  }

  close(): void {
    clearInterval(this.refresher);
    this.visitors.close();
  }

  private identify(login: Login, network: string): User {
    const { names, scheduler, log } = this.context;
    const user = attempt(log, () => scheduler.uncharged(() => userFor(login, names, network)));
    if (user) this.namesAreReadable = true;
    return user ?? userFor(login, undefined, network);
  }

  /** A file that cannot be read is left alone until the next login, since each try reads all of it. */
  private refreshNames(): void {
    if (!this.namesAreReadable) return;
    this.namesAreReadable = false;
    attempt(this.context.log, () => {
      this.context.names.refresh();
      this.namesAreReadable = true;
    });
  }

  private droppedVisit(visitor: Visitor): Visitor | undefined {
    return this.visitors.matchesOf(visitor).find(({ mayBeRejoined }) => mayBeRejoined);
  }

  private lobbyFor(visitor: Visitor): Lobby {
    const { visitors, rooms } = this;
    return {
      ladder: this.context.rated?.ladder,
      people: () => visitors.present,
      rooms: () => rooms.all,
      isPublic: (room) => rooms.publicRooms.has(room),
      isOwnName: (name) => foldName(name) === foldName(visitor.name),
      rejoinAction: () => {
        const dropped = this.droppedVisit(visitor);
        return dropped && (() => visitors.rejoin(visitor, dropped));
      },
      enter: (room, watch) => {
        const hasPlace = this.otherVisitsIn(room, visitor).some(({ mayBeRejoined }) => mayBeRejoined);
        this.enterRoom(visitor, { name: room.name, setup: room.setup, watch: watch && !hasPlace });
      },
      openRoom: (game, mode) => {
        const options = defaultOptions(game.rules.options, { mode });
        const setup = { game, players: standIns(game), options, seed: anySeed(), speed: 1 };
        rooms.publicRooms.add(this.enterRoom(visitor, { name: rooms.freeName(visitor.name), setup }));
      },
    };
  }

  private enterRoom(visitor: Visitor, request: RoomRequest): Room {
    const room = this.rooms.enter(visitor.session, visitor, request);
    if (request.watch) return room;
    if (this.otherVisitsIn(room, visitor).length === 0) room.queueUp(visitor, true);
    else this.awaitSignOfLife(visitor, room, performance.now() + UNREAD_MS);
    return room;
  }

  private otherVisitsIn(room: Room, visitor: Visitor): Visitor[] {
    return this.visitors.matchesOf(visitor).filter((other) => room.queue.has(other));
  }

  /** Someone who is in the room already may be a friend of the same name, or their own dead link. That shows in a moment. */
  private awaitSignOfLife(visitor: Visitor, room: Room, since: number): void {
    setTimeout(() => {
      if (!room.members.includes(visitor) || visitor.channel.closed) return;
      const others = this.otherVisitsIn(room, visitor);
      const dropped = others.find(({ mayBeRejoined }) => mayBeRejoined);
      if (dropped) this.visitors.rejoin(visitor, dropped);
      else if (others.every(({ away, channel }) => away || channel.connection.heardAt > since))
        room.queueUp(visitor, true);
      else this.awaitSignOfLife(visitor, room, since);
    }, POLL_MS);
  }
}
