import { Failure } from '../engine/errors.ts';
import type { MatchSetup, Runtime } from '../live/live-match.ts';
import type { Member } from '../live/room.ts';
import { Room } from '../live/room.ts';
import { RoomScreen } from '../screens/room.ts';
import type { Screen, Session } from '../screens/session.ts';

/** The rooms that have names. A room lasts while anyone is in it. */
export class RoomRegistry {
  private readonly byName = new Map<string, Room>();

  constructor(
    private readonly maxRooms: number,
    private readonly onChange: () => void,
  ) {}

  get rooms(): Room[] {
    return [...this.byName.values()];
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }

  /** `setup` is for a room that is not there yet. Later comers take the room as it is. */
  enter(session: Session, member: Member, name: string, setup: MatchSetup): Screen {
    const room = this.byName.get(name) ?? this.open(name, setup, session.host.runtime);
    const { game } = room.live;
    if (game !== setup.game)
      throw new Failure(`Room ${name} is playing ${game.ui.title}. To join it: ${game.rules.id} --room ${name}`);
    room.join(member);
    this.onChange();
    return new RoomScreen(session, room, member, () => {
      room.leave(member);
      if (room.members.length === 0) this.byName.delete(name);
      this.onChange();
    });
  }

  private open(name: string, setup: MatchSetup, runtime: Runtime): Room {
    if (this.byName.size >= this.maxRooms) {
      throw new Failure(`This server has its limit of ${this.maxRooms} rooms. Join one, or play without a room.`);
    }
    const room = new Room(name, setup, runtime);
    this.byName.set(name, room);
    return room;
  }
}
