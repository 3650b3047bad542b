import { Failure } from '../../base/errors.ts';
import type { Options } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import { PARTY_SIZE } from '../../rooms/party/party.ts';
import { ROUNDS } from '../../rooms/party/rounds.ts';
import type { Room } from '../../rooms/room.ts';
import { firstScreen } from '../../screens/join.ts';
import { lobbyScreen } from '../../screens/lobby/lobby.ts';
import type { Lobby } from '../../screens/lobby/server-view.ts';
import { dailyScreen, isDailyScreen } from '../../screens/match/daily.ts';
import { foldName } from '../../store/ladder.ts';
import { attempt, type RemoteRequest, type RoomRequest, roomSetup, type ServerContext } from '../context.ts';
import { MAX_WINDOW } from '../limits.ts';
import { openRatedReplay } from '../rated-replays.ts';
import type { Login } from '../ssh/auth.ts';
import type { Channel } from '../ssh/channel.ts';
import { Challenges } from './challenges.ts';
import { type User, userFor } from './names.ts';
import { RoomRegistry } from './room-registry.ts';
import { Visitor } from './visitor.ts';
import { Visitors } from './visitors.ts';

const POLL_MS = 100;
/** On a busy server, what a link sent before it died can wait this long to be read. */
const UNREAD_MS = 500;
/** The lobby shows who is on, and other processes write to the ladder. Neither waits for a key. */
const REFRESH_MS = 1000;

const requestFor = ({ name, setup, party }: Room): RoomRequest => ({ name, setup, rounds: party?.rounds });

/** Takes each newcomer to what they asked for, or back to the match that they dropped from. */
export class Router {
  readonly visitors: Visitors;
  readonly rooms: RoomRegistry;
  private readonly challenges = new Challenges();
  private namesAreReadable = true;
  private readonly refresher = setInterval(() => {
    this.refreshNames();
    this.challenges.review();
    for (const { session } of this.visitors.present) if (session.role === 'browsing') session.terminal.redraw();
  }, REFRESH_MS).unref();

  constructor(private readonly context: ServerContext) {
    this.visitors = new Visitors(context);
    this.rooms = new RoomRegistry(context);
  }

  /** Throws a Failure, with the terminal untouched, if the room cannot be had. */
  route(channel: Channel, login: Login, { settings, match, room, party, daily }: RemoteRequest): void {
    const { visitors } = this;
    const user = this.identify(login, channel.connection.network);
    const visitor = new Visitor(this.context, user, channel, settings);
    const { session } = visitor;
    visitors.add(visitor);
    if (room) this.enterRoom(visitor, room);
    else if (party) this.joinParty(visitor, party);
    else if (daily) session.push(dailyScreen(session, daily));
    else if (match) session.push(firstScreen(session, match));
    else session.push(lobbyScreen(session, this.lobbyFor(visitor)));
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
      bots: this.context.bots,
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
        this.enterRoom(visitor, { ...requestFor(room), watch: watch && !hasPlace });
      },
      openRoom: (game, options) => rooms.publicRooms.add(this.openRoom(visitor, game, options)),
      joinParty: () => this.joinParty(visitor, { rounds: ROUNDS }),
      challenge: (person, game, options) => {
        const other = visitors.present.find((one) => one === person);
        if (!other) throw new Failure(`${person.name} has gone`);
        this.challenges.check(visitor, other);
        const room = this.openRoom(visitor, game, options);
        this.challenges.make(visitor, other, room, () => this.enterRoom(other, requestFor(room)));
      },
      replay: (id) => openRatedReplay(this.context, id),
    };
  }

  private openRoom(visitor: Visitor, game: Game, options: Options, more: Partial<RoomRequest> = {}): Room {
    return this.enterRoom(visitor, {
      name: this.rooms.freeName(visitor.name),
      setup: roomSetup(game, options),
      ...more,
    });
  }

  /** Their own, if they dropped from one. Otherwise one that has yet to start is best. */
  private joinParty(visitor: Visitor, { rounds, watch }: NonNullable<RemoteRequest['party']>): void {
    const { rooms } = this;
    const alike = rooms.all.filter(
      (room) =>
        rooms.publicRooms.has(room) &&
        room.party?.rounds.length === rounds.length &&
        room.party.rounds[0] === rounds[0],
    );
    const open = alike.filter(({ queue }) => watch || queue.waiting.length < PARTY_SIZE.most);
    const room =
      alike.find((one) => this.otherVisitsIn(one, visitor).some(({ mayBeRejoined }) => mayBeRejoined)) ??
      open.find(({ party }) => party?.stage.name === 'gathering') ??
      open.at(0);
    if (room) this.enterRoom(visitor, { ...requestFor(room), watch });
    else rooms.publicRooms.add(this.openRoom(visitor, GAMES[0], {}, { rounds, watch }));
  }

  private enterRoom(visitor: Visitor, request: RoomRequest): Room {
    // A challenge can come from the very room that they are watching.
    const present = this.rooms.all.find(({ name, members }) => name === request.name && members.includes(visitor));
    const room = present ?? this.rooms.enter(visitor.session, visitor, request);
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
