// A server's lobby: who is on, the rooms and the standings. The server supplies the data and the actions, as a Lobby.

import { wordsOf } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import { table } from '../../gfx/text.ts';
import { describeRules } from '../../live/setup.ts';
import type { Member } from '../../rooms/member.ts';
import type { Room } from '../../rooms/room.ts';
import type { Ladder } from '../../store/ladder.ts';
import { homeScreen } from '../menu/home.ts';
import { MenuScreen } from '../menu/menu.ts';
import type { Row } from '../menu/rows.ts';
import { type PageLine, PageScreen } from '../page.ts';
import { company, nameList } from '../room/card.ts';
import type { Session } from '../session.ts';
import { leadersLine, standingsLines } from './standings.ts';

/** The server as one visitor sees it. It is asked again for each frame. An action that is refused throws a Failure. */
export interface Lobby {
  readonly ladder: Ladder | undefined;
  people(): readonly (Member & { readonly session: Pick<Session, 'role'> })[];
  rooms(): readonly Room[];
  /** Whether the room was opened for anyone, and not for a friend. */
  isPublic(room: Room): boolean;
  isOwnName(name: string): boolean;
  /** Set while a match that the visitor dropped from waits for them. */
  rejoinAction(): (() => void) | undefined;
  /** Someone who dropped from the room gets their place back, even if they ask to watch. */
  enter(room: Room, watch: boolean): void;
  openRoom(game: Game, mode: string): void;
}

const NAMES_SHOWN = 12;

function describe(room: Room): string {
  const players = room.queue.places.map((member) => member?.name ?? 'a free seat').join(' against ');
  return [`${describeRules(room.setup)}: ${players}`, ...company(room, 4)].join('. ');
}

const hasFreePlace = ({ queue }: Room): boolean => queue.places.includes(undefined) && queue.waiting.length === 0;

function whoIsOn(lobby: Lobby): PageLine[] {
  const rooms = new Map(lobby.rooms().flatMap((room) => room.members.map((member) => [member, room.name])));
  const rows = lobby.people().map((person) => {
    const doing = { browsing: 'in the menus', watching: 'watching', playing: 'playing' }[person.session.role];
    return [person.name, rooms.has(person) ? `${doing} in ${rooms.get(person)}` : doing];
  });
  return table(rows).map((line) => ['', line]);
}

function ladderRow(session: Session, ladder: Ladder, { isOwnName }: Lobby): Row {
  return {
    label: 'Ladder',
    get about(): string {
      return leadersLine(ladder);
    },
    choose: () => session.push(new PageScreen(session, 'Ladder', () => standingsLines(ladder, isOwnName))),
  };
}

function lobbyRows(session: Session, lobby: Lobby): Row[] {
  const [people, rooms] = [lobby.people(), lobby.rooms()];
  const attempt = (action: () => void) => (): void => session.attempt(action);
  const offers = GAMES.flatMap((game) =>
    (wordsOf(game.rules.options, 'mode') ?? ['classic']).map((mode) => ({ game, mode })),
  ).toSorted((a, b) => Number(a.mode !== 'classic') - Number(b.mode !== 'classic'));
  const waiting = rooms.find(
    (room) => lobby.isPublic(room) && hasFreePlace(room) && room.queue.players.some(({ away }) => !away),
  );
  return [
    {
      label: 'Play anyone',
      about: waiting
        ? describe(waiting)
        : `No room waits for just anyone. Open one, and play the AI until somebody comes.${rooms.length > 0 ? ' To join friends, choose their room below.' : ''}`,
      choose: attempt(() => (waiting ? lobby.enter(waiting, false) : lobby.openRoom(GAMES[0], 'classic'))),
    },
    {
      label: 'Who is on',
      value: `${people.length}`,
      about: nameList(people, NAMES_SHOWN),
      choose: () => session.push(new PageScreen(session, 'Who is on', () => whoIsOn(lobby))),
    },
    ...(lobby.ladder ? [ladderRow(session, lobby.ladder, lobby)] : []),
    ...rooms.map((room) => ({
      label: room.name,
      value: hasFreePlace(room) ? 'join' : room.queue.places.includes(undefined) ? 'watch' : 'full',
      get about(): string {
        return `${describe(room)}${hasFreePlace(room) ? '' : `. Enter to watch, then ${session.label('handOver')} to queue`}`;
      },
      choose: attempt(() => lobby.enter(room, !hasFreePlace(room))),
    })),
    ...offers.map(({ game, mode }) => ({
      label: `New: ${mode === 'classic' ? game.ui.title : `${game.rules.id} ${mode}`}`,
      about: 'Open a room that anyone can come to',
      choose: attempt(() => lobby.openRoom(game, mode)),
    })),
    { label: 'Back', about: 'To the list of games', choose: () => session.back() },
  ];
}

/** A visitor's first screen: the main menu, with the way into the lobby and the way back to a dropped match. */
export function serverMenu(session: Session, lobby: Lobby): MenuScreen {
  const rooms = {
    label: 'Rooms',
    get value(): string {
      return `${lobby.people().length} on`;
    },
    get about(): string {
      return `Play or watch other people. On now: ${nameList(lobby.people(), NAMES_SHOWN)}`;
    },
    choose: () => session.push(new MenuScreen(session, 'Rooms', () => lobbyRows(session, lobby))),
  };
  return homeScreen(session, (rows) => {
    const choose = lobby.rejoinAction();
    const rejoin = choose ? [{ label: 'Rejoin your match', about: 'Go back to where your link dropped', choose }] : [];
    return [...rejoin, ...rows.toSpliced(2, 0, rooms)];
  });
}
