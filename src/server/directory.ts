import { Failure } from '../engine/errors.ts';
import type { RoomSetup } from '../room/room.ts';
import { type Member, Table } from '../room/table.ts';
import type { Screen, Session } from '../screens/session.ts';
import { TableScreen } from '../screens/table.ts';

/** The rooms that have names. A room lasts while anyone is in it. */
export class Directory {
  private readonly byName = new Map<string, Table>();

  constructor(
    private readonly maxRooms: number,
    private readonly onChange: () => void,
  ) {}

  get tables(): Table[] {
    return [...this.byName.values()];
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }

  /** `setup` is for a room that is not there yet. Later comers take the room as it is. */
  enter(session: Session, member: Member, name: string, setup: RoomSetup): Screen {
    const table = this.byName.get(name) ?? this.open(name, { ...setup, hire: session.host.hire });
    const { game } = table.room;
    if (game !== setup.game)
      throw new Failure(`Room ${name} is playing ${game.title}. To join it: ${game.id} --room ${name}`);
    table.join(member);
    this.onChange();
    return new TableScreen(session, table, member, () => {
      table.leave(member);
      if (table.members.length === 0) this.byName.delete(name);
      this.onChange();
    });
  }

  private open(name: string, setup: RoomSetup): Table {
    if (this.byName.size >= this.maxRooms) {
      throw new Failure(`This server has its limit of ${this.maxRooms} rooms. Join one, or play without a room.`);
    }
    const table = new Table(name, setup);
    this.byName.set(name, table);
    return table;
  }
}
