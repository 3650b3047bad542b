import { Failure } from '../../base/errors.ts';
import type { Member } from '../../rooms/member.ts';
import { describeParty } from '../../rooms/party/rounds.ts';
import { Room } from '../../rooms/room.ts';
import { RoomScreen } from '../../screens/room/room.ts';
import type { Session } from '../../screens/session.ts';
import type { RoomRequest, ServerContext } from '../context.ts';
import { MAX_ROOM_NAME } from '../limits.ts';
import type { Account } from '../scheduler/scheduler.ts';
import { LadderReferee } from './referee.ts';

/** The rooms that have names. A room lasts while anyone is in it, or may yet rejoin it. */
export class RoomRegistry {
  /** Those that were opened in the lobby, for anyone and not for a friend. */
  readonly publicRooms = new WeakSet<Room>();
  private readonly byName = new Map<string, { room: Room; account: Account }>();
  private readonly referee: LadderReferee | undefined;

  constructor(private readonly context: ServerContext) {
    const { rated, log, scheduler } = context;
    this.referee = rated && new LadderReferee(rated.ladder, rated.replayStore, log, scheduler);
  }

  get all(): Room[] {
    return [...this.byName.values()].map(({ room }) => room);
  }

  /** A name for a new room, after whoever opens it. */
  freeName(owner: string): string {
    const letters = owner.toLowerCase().replace(/~.*|[^\p{L}\p{N}]/gu, '');
    const stem = [...letters].slice(0, MAX_ROOM_NAME - 5).join('') || 'room';
    let name = stem;
    for (let number = 2; this.byName.has(name); number++) name = `${stem}-${number}`;
    return name;
  }

  /** Shows the room to the member, who has yet to join its queue. */
  enter(session: Session, member: Member, request: RoomRequest): Room {
    const { name, setup } = request;
    const isNew = !this.byName.has(name);
    const { room, account } = this.byName.get(name) ?? this.open(request);
    const { game } = room.setup;
    if (!room.party && !request.rounds && !room.games.has(setup.game))
      throw new Failure(`Room ${name} is playing ${game.ui.title}. To join it: ${game.rules.id} --room ${name}`);
    const left = (): void => {
      if (room.members.length > 0) return;
      this.byName.delete(name);
      account.close();
    };
    session.push(new RoomScreen(session, room, member, left));
    if (isNew && request.watch) session.notify(`There was no room ${name}, so this one is new`);
    else if (room.party ? !request.rounds : request.rounds || game !== setup.game)
      session.notify(`Room ${name} has gone on to ${room.party ? describeParty(room.party.rounds) : game.ui.title}`);
    return room;
  }

  /** When the server closes, nobody has quit. */
  close(): void {
    for (const room of this.all) room.close();
  }

  private open({ name, setup, rounds }: RoomRequest): { room: Room; account: Account } {
    const { maxRooms } = this.context.limits;
    if (this.byName.size >= maxRooms)
      throw new Failure(`This server has its limit of ${maxRooms} rooms. Join one, or play without a room.`);
    const account = this.context.scheduler.open();
    const opened = { room: new Room(name, setup, account.runtime, this.referee), account };
    if (rounds) opened.room.holdParty(rounds);
    this.byName.set(name, opened);
    return opened;
  }
}
