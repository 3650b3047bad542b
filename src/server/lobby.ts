import { Failure } from '../engine/errors.ts';
import { defaultOptions, wordsOf } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { HUMAN } from '../games/players.ts';
import type { MatchSetup } from '../live/live-match.ts';
import { anySeed } from '../live/live-match.ts';
import type { Member, Room } from '../live/room.ts';
import { MenuScreen, type Row } from '../screens/menu/menu.ts';
import type { Session } from '../screens/session.ts';
import { MAX_ROOM_NAME } from './limits.ts';
import type { RoomRegistry } from './room-registry.ts';

function describe({ live, claims, members }: Room): string {
  const players = claims.map((claim) => claim?.name ?? 'a free seat').join(' against ');
  const watching = members.length - claims.filter((claim) => claim?.member).length;
  const { mode = 'classic' } = live.setup.options;
  return `${live.game.ui.title}${mode === 'classic' ? '' : ` ${mode}`}: ${players}${watching > 0 ? `, with ${watching} watching` : ''}`;
}

/** Named after whoever opens it. */
function freeName(registry: RoomRegistry, owner: string): string {
  const stem =
    owner
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '')
      .slice(0, MAX_ROOM_NAME - 5) || 'room';
  let name = stem;
  for (let number = 2; registry.has(name); number++) name = `${stem}-${number}`;
  return name;
}

function lobby(session: Session, member: Member, registry: RoomRegistry): MenuScreen {
  const enter = (name: string, setup: MatchSetup): void => {
    try {
      session.push(registry.enter(session, member, name, setup));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      session.notify(error.message);
    }
  };
  const open = (game: Game, mode: string): void => {
    const players = game.rules.seats.map((): typeof HUMAN => HUMAN);
    enter(freeName(registry, member.name), {
      game,
      players,
      options: defaultOptions(game.rules.options, { mode }),
      seed: anySeed(),
      speed: 1,
    });
  };
  const offers = GAMES.flatMap((game) =>
    (wordsOf(game.rules.options, 'mode') ?? ['classic']).map((mode) => ({ game, mode })),
  ).toSorted((a, b) => Number(a.mode !== 'classic') - Number(b.mode !== 'classic'));
  return new MenuScreen(session, 'Rooms', () => [
    ...registry.rooms.map((room) => ({
      label: room.name,
      value: room.hasSeatFor(member.identity) ? 'join' : 'watch',
      about: describe(room),
      choose: () => enter(room.name, room.live.setup),
    })),
    ...offers.map(({ game, mode }) => ({
      label: `New: ${mode === 'classic' ? game.ui.title : `${game.rules.id} ${mode}`}`,
      about: 'Open a room that others can come to',
      choose: () => open(game, mode),
    })),
    { label: 'Back', about: 'To the list of games', choose: () => session.back() },
  ]);
}

/** The main menu's way into the lobby. */
export function lobbyRow(session: Session, member: Member, registry: RoomRegistry): Row {
  return {
    label: 'Rooms',
    get value(): string {
      return `${registry.rooms.length} live`;
    },
    get about(): string {
      const rooms = registry.rooms.slice(0, 5).map((room) => `${room.name} (${describe(room)})`);
      return rooms.length > 0 ? `Join or watch ${rooms.join(', ')}` : 'Nobody has opened a room yet. Be the first.';
    },
    choose: () => session.push(lobby(session, member, registry)),
  };
}
