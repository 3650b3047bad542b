import { Failure } from '../engine/errors.ts';
import { type Game, HUMAN, usualOptions } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { anySeed, type RoomSetup } from '../room/room.ts';
import type { Member, Table } from '../room/table.ts';
import { MenuScreen, type Row } from '../screens/menu/menu.ts';
import type { Session } from '../screens/session.ts';
import type { Directory } from './directory.ts';
import { MAX_ROOM_NAME } from './limits.ts';

function describe({ room, claims, members }: Table): string {
  const players = claims.map((claim) => claim?.name ?? 'a free seat').join(' against ');
  const watching = members.length - claims.filter((claim) => claim?.member).length;
  return `${room.game.title}: ${players}${watching > 0 ? `, with ${watching} watching` : ''}`;
}

/** Named after whoever opens it. */
function freeName(directory: Directory, owner: string): string {
  const stem =
    owner
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '')
      .slice(0, MAX_ROOM_NAME - 5) || 'room';
  let name = stem;
  for (let number = 2; directory.has(name); number++) name = `${stem}-${number}`;
  return name;
}

function lobby(session: Session, member: Member, directory: Directory): MenuScreen {
  const enter = (name: string, setup: RoomSetup): void => {
    try {
      session.push(directory.enter(session, member, name, setup));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      session.notify(error.message);
    }
  };
  const open = (game: Game): void => {
    const players = game.seats.map((): typeof HUMAN => HUMAN);
    enter(freeName(directory, member.name), { game, players, options: usualOptions(game), seed: anySeed(), speed: 1 });
  };
  return new MenuScreen(session, 'Rooms', () => [
    ...directory.tables.map((table) => ({
      label: table.name,
      value: table.hasSeatFor(member.identity) ? 'join' : 'watch',
      about: describe(table),
      choose: () => enter(table.name, table.room.setup),
    })),
    ...GAMES.map((game) => ({
      label: `New: ${game.title}`,
      about: 'Open a room that others can come to',
      choose: () => open(game),
    })),
    { label: 'Back', about: 'To the list of games', choose: () => session.back() },
  ]);
}

/** The main menu's way into the lobby. */
export function lobbyRow(session: Session, member: Member, directory: Directory): Row {
  return {
    label: 'Rooms',
    get value(): string {
      return `${directory.tables.length} live`;
    },
    get about(): string {
      const rooms = directory.tables.slice(0, 5).map((table) => `${table.name} (${describe(table)})`);
      return rooms.length > 0 ? `Join or watch ${rooms.join(', ')}` : 'Nobody has opened a room yet. Be the first.';
    },
    choose: () => session.push(lobby(session, member, directory)),
  };
}
