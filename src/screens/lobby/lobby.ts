// A server's first screen: who is on and what they are doing, the rooms, and the ways to start something.

import { GAMES } from '../../games/index.ts';
import { PALETTE } from '../../gfx/color.ts';
import { wrap } from '../../gfx/text.ts';
import { describeRules } from '../../live/setup.ts';
import { PARTY_SIZE } from '../../rooms/party/party.ts';
import { describeParty, ROUNDS } from '../../rooms/party/rounds.ts';
import type { Room } from '../../rooms/room.ts';
import { type HelpContext, helpScreen } from '../help.ts';
import { firstMenu } from '../menu/first-menu.ts';
import { homeScreen } from '../menu/home.ts';
import type { MenuScreen } from '../menu/menu.ts';
import type { Shown } from '../menu/preview.ts';
import type { Row } from '../menu/rows.ts';
import { capitalised } from '../names.ts';
import { PageScreen } from '../page.ts';
import { company, nameList } from '../room/card.ts';
import type { Session } from '../session.ts';
import type { Span } from '../widgets/text-box.ts';
import { botsMenu, gameMenu, ratedMenu } from './menus.ts';
import { peopleRows, ratingOf } from './people.ts';
import type { Lobby } from './server-view.ts';
import { leadersLine, standingsLines } from './standings.ts';

/** A server has hundreds of people, and the rows are asked for in every frame. */
const FRESH_MS = 400;

const HELP: HelpContext = {
  intro: ['Everybody here can watch your games. To hide them, go to Play alone, Settings, Your games.'],
  keys: [
    ['Enter', 'Watch the chosen person, or go into the chosen room'],
    ['C', 'Challenge the chosen person'],
  ],
};

const hasFreePlace = ({ queue, party }: Room): boolean =>
  party ? queue.waiting.length < PARTY_SIZE.most : queue.places.includes(undefined) && queue.waiting.length === 0;

const commandLine = ({ host }: Session, words: string, width: number): Span[][] =>
  wrap(`Friends: ${host.commandFor?.(words)}`, width).map((line) => [[line, PALETTE.green]]);

function describe(room: Room): string {
  const { party, queue, setup } = room;
  if (party)
    return `${capitalised(describeParty(party.rounds))} with ${nameList(party.stage.name === 'gathering' ? party.guests : party.remaining, 5) || 'nobody yet'}`;
  const players = queue.places.map((member) => member?.name ?? 'a free seat').join(' against ');
  return [`${describeRules(setup)}: ${players}`, ...company(room, 4)].join('. ');
}

function roomRow(session: Session, lobby: Lobby, room: Room): Row {
  const { party, queue, setup, name } = room;
  const isFree = hasFreePlace(room);
  return {
    id: room,
    label: name,
    value: party
      ? `party, ${Math.min(queue.waiting.length, PARTY_SIZE.most)} of ${PARTY_SIZE.most}`
      : `${setup.game.ui.title}, ${isFree ? 'join' : queue.places.includes(undefined) ? 'watch' : 'full'}`,
    get about(): string {
      return `${describe(room)}${isFree ? '' : `. Enter to watch, then ${session.label('handOver')} to queue`}`;
    },
    details: (width) => commandLine(session, `${party ? 'party' : setup.game.rules.id} --room ${name}`, width),
    get shows(): Shown {
      return (
        lobby.people().find((person) => queue.has(person))?.session.play ?? { game: party?.round.game ?? setup.game }
      );
    },
    does: isFree ? 'join' : 'watch',
    choose: () => session.attempt(() => lobby.enter(room, !isFree)),
  };
}

function playAnyoneRow(session: Session, lobby: Lobby): Row {
  const waiting = lobby
    .rooms()
    .find(
      (room) =>
        lobby.isPublic(room) && !room.party && hasFreePlace(room) && room.queue.players.some(({ away }) => !away),
    );
  return {
    id: 'anyone',
    label: 'Play anyone',
    value: waiting && `${waiting.queue.players[0].name} waits`,
    about: waiting ? describe(waiting) : 'Open a room that anyone can come to, and play the AI until somebody does',
    shows: { game: waiting?.setup.game ?? GAMES[0] },
    choose: () => session.attempt(() => (waiting ? lobby.enter(waiting, false) : lobby.openRoom(GAMES[0], {}))),
  };
}

function startRows(session: Session, lobby: Lobby): Row[] {
  const rejoin = lobby.rejoinAction();
  const newRoom = (): void =>
    session.push(gameMenu(session, 'A new room', (game, options) => lobby.openRoom(game, options)));
  return [
    ...(rejoin ? [{ label: 'Rejoin your match', about: 'Go back to where your link dropped', choose: rejoin }] : []),
    {
      label: 'Play alone',
      about: 'The daily, the gauntlet, the campaign and all the rest',
      shows: { game: GAMES[1] },
      choose: () => session.push(homeScreen(session)),
    },
    {
      id: 'party',
      label: 'Party',
      about: 'Two to five people, three rounds and a podium. Nobody waits',
      details: (width) => commandLine(session, 'party', width),
      shows: { game: ROUNDS[0].game },
      choose: () => session.attempt(() => lobby.joinParty()),
    },
    playAnyoneRow(session, lobby),
    {
      id: 'room',
      label: 'New room',
      about: 'Choose a game for two, whose winner stays on',
      shows: { game: GAMES[0] },
      choose: newRoom,
    },
    ...(lobby.bots
      ? [
          {
            id: 'bots',
            label: "The host's bots",
            about: 'Play against one, or set two against each other',
            shows: { game: GAMES[0] },
            choose: () => session.push(botsMenu(session, lobby)),
          },
        ]
      : []),
  ];
}

function ladderRows(session: Session, lobby: Lobby): Row[] {
  const { ladder, isOwnName } = lobby;
  if (!ladder) return [];
  const shows = { game: GAMES[0] };
  return [
    {
      id: 'ladder',
      heading: 'Rated',
      label: 'Ladder',
      get about(): string {
        return leadersLine(ladder);
      },
      shows,
      choose: () => session.push(new PageScreen(session, 'Ladder', () => standingsLines(ladder, isOwnName))),
    },
    {
      id: 'replays',
      label: 'Replays',
      about: 'Watch the latest rated matches',
      shows,
      choose: () => session.push(ratedMenu(session, lobby, ladder)),
    },
  ];
}

const under = (heading: string, rows: readonly Row[]): readonly Row[] => {
  if (rows.length > 0) rows[0].heading = heading;
  return rows;
};

function lobbyRows(session: Session, lobby: Lobby): Row[] {
  return [
    ...startRows(session, lobby),
    ...under('People', peopleRows(session, lobby)),
    ...under(
      'Rooms',
      lobby.rooms().map((room) => roomRow(session, lobby, room)),
    ),
    ...ladderRows(session, lobby),
  ];
}

export function lobbyScreen(session: Session, lobby: Lobby): MenuScreen {
  return firstMenu(
    session,
    FRESH_MS,
    () => ({
      rows: lobbyRows(session, lobby),
      aside: `${lobby.people().length} on · ${session.name}${ratingOf(lobby, session.name)}`,
    }),
    () => helpScreen(session, undefined, undefined, HELP),
  );
}
