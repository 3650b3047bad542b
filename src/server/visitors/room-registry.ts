import { Failure } from '../../base/errors.ts';
import type { Referee } from '../../rooms/contest.ts';
import type { Member } from '../../rooms/member.ts';
import { Room } from '../../rooms/room.ts';
import { RoomScreen } from '../../screens/room/room.ts';
import type { Session } from '../../screens/session.ts';
import type { RoomRequest } from '../context.ts';
import type { Account, Load } from '../scheduler/load.ts';

/** The rooms that have names. A room lasts while anyone is in it, or may yet rejoin it. */
export class RoomRegistry {
  /** Those that were opened in the lobby, for anyone and not for a friend. */
  readonly forAnyone = new WeakSet<Room>();
  private readonly byName = new Map<string, { room: Room; account: Account }>();

  constructor(
    private readonly maxRooms: number,
    private readonly load: Pick<Load, 'open'>,
    private readonly referee?: Referee,
  ) {}

  get rooms(): Room[] {
    return [...this.byName.values()].map(({ room }) => room);
  }

  find(name: string): Room | undefined {
    return this.byName.get(name)?.room;
  }

  /** Shows the room to the member, who has yet to join its line. */
  enter(session: Session, member: Member, request: RoomRequest): Room {
    const { name, setup } = request;
    const isNew = !this.byName.has(name);
    const { room, account } = this.byName.get(name) ?? this.open(request);
    const { game } = room.setup;
    if (!room.games.has(setup.game))
      throw new Failure(`Room ${name} is playing ${game.ui.title}. To join it: ${game.rules.id} --room ${name}`);
    const left = (): void => {
      if (room.members.length > 0) return;
      this.byName.delete(name);
      account.close();
    };
    session.push(new RoomScreen(session, room, member, left));
    if (isNew && request.watch) session.notify(`There was no room ${name}, so this one is new`);
    else if (game !== setup.game) session.notify(`Room ${name} has gone on to ${game.ui.title}`);
    return room;
  }

  /** When the server closes, nobody has quit. */
  close(): void {
    for (const room of this.rooms) room.close();
  }

  private open({ name, setup }: RoomRequest): { room: Room; account: Account } {
    if (this.byName.size >= this.maxRooms) {
      throw new Failure(`This server has its limit of ${this.maxRooms} rooms. Join one, or play without a room.`);
    }
    const account = this.load.open();
    const opened = { room: new Room(name, setup, account.runtime, this.referee), account };
    this.byName.set(name, opened);
    return opened;
  }
}
