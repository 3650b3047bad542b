import { Failure } from '../../base/errors.ts';
import { defaultOptions, wordsOf } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import { standIns } from '../../games/players.ts';
import { table } from '../../gfx/text.ts';
import { anySeed, describeRules } from '../../live/setup.ts';
import type { Room } from '../../rooms/room.ts';
import { MenuScreen, type Row } from '../../screens/menu/menu.ts';
import { type PageLine, PageScreen } from '../../screens/page.ts';
import { company, nameList } from '../../screens/room/card.ts';
import type { Ladder } from '../../store/ladder.ts';
import type { RoomRequest, ServerContext } from '../context.ts';
import { MAX_ROOM_NAME } from '../limits.ts';
import { standingsLines } from '../standings.ts';
import type { Visitor } from './visitor.ts';
import type { Visitors } from './visitors.ts';

const ABOUT_NAMES = 12;

function describe(room: Room): string {
  const players = room.line.places.map((member) => member?.name ?? 'a free seat').join(' against ');
  return [`${describeRules(room.setup)}: ${players}`, ...company(room, 4)].join('. ');
}

const hasFreePlace = ({ line }: Room): boolean => line.places.includes(undefined) && line.queue.length === 0;

/** Who is on, the rooms, and the standings. */
export class Lobby {
  constructor(
    private readonly context: Pick<ServerContext, 'registry' | 'rated'>,
    private readonly visitors: Visitors,
    private readonly enterRoom: (visitor: Visitor, request: RoomRequest) => Room,
  ) {}

  /** The main menu's way in. */
  row(visitor: Visitor): Row {
    const { visitors } = this;
    const { session } = visitor;
    return {
      label: 'Rooms',
      get value(): string {
        return `${visitors.present.length} on`;
      },
      get about(): string {
        return `Play or watch other people. On now: ${nameList(visitors.present, ABOUT_NAMES)}`;
      },
      choose: () => session.push(new MenuScreen(session, 'Rooms', () => this.rows(visitor))),
    };
  }

  private rows(visitor: Visitor): Row[] {
    const { registry, rated } = this.context;
    const { present } = this.visitors;
    const offers = GAMES.flatMap((game) =>
      (wordsOf(game.rules.options, 'mode') ?? ['classic']).map((mode) => ({ game, mode })),
    ).toSorted((a, b) => Number(a.mode !== 'classic') - Number(b.mode !== 'classic'));
    const waiting = registry.rooms.find(
      (room) => registry.forAnyone.has(room) && hasFreePlace(room) && room.line.players.some(({ away }) => !away),
    );
    return [
      {
        label: 'Play anyone',
        about: waiting
          ? describe(waiting)
          : `No room waits for just anyone. Open one, and play the AI until somebody comes.${registry.rooms.length > 0 ? ' To join friends, choose their room below.' : ''}`,
        choose: () => (waiting ? this.enter(visitor, waiting) : this.open(visitor, GAMES[0], 'classic')),
      },
      {
        label: 'Who is on',
        value: `${present.length}`,
        about: nameList(present, ABOUT_NAMES),
        choose: () => visitor.session.push(new PageScreen(visitor.session, 'Who is on', () => this.whoIsOn())),
      },
      ...(rated ? [this.ladderRow(visitor, rated.ladder)] : []),
      ...registry.rooms.map((room) => ({
        label: room.name,
        value: hasFreePlace(room) ? 'join' : room.line.places.includes(undefined) ? 'watch' : 'full',
        get about(): string {
          return `${describe(room)}${hasFreePlace(room) ? '' : `. Enter to watch, then ${visitor.session.label('handOver')} to queue`}`;
        },
        choose: () =>
          this.enter(visitor, {
            name: room.name,
            setup: room.setup,
            watch: !hasFreePlace(room) && !this.hasTurnIn(room, visitor),
          }),
      })),
      ...offers.map(({ game, mode }) => ({
        label: `New: ${mode === 'classic' ? game.ui.title : `${game.rules.id} ${mode}`}`,
        about: 'Open a room that anyone can come to',
        choose: () => this.open(visitor, game, mode),
      })),
      { label: 'Back', about: 'To the list of games', choose: () => visitor.session.back() },
    ];
  }

  private hasTurnIn(room: Room, visitor: Visitor): boolean {
    return this.visitors.matchesOf(visitor).some((twin) => twin.mayBeRejoined && room.line.has(twin));
  }

  private ladderRow({ session, name }: Visitor, ladder: Ladder): Row {
    return {
      label: 'Ladder',
      get about(): string {
        const leaders = GAMES.flatMap(({ rules, ui }) => {
          const best = ladder.ranking(rules.id).slice(0, 3);
          return best.length > 0
            ? `${ui.title}: ${best.map((one) => `${one.name} ${Math.round(one.rating)}`).join(', ')}`
            : [];
        });
        return leaders.join('. ') || 'Nobody has played a rated match yet.';
      },
      choose: () => session.push(new PageScreen(session, 'Ladder', () => standingsLines(ladder, name))),
    };
  }

  private whoIsOn(): PageLine[] {
    const rooms = new Map(
      this.context.registry.rooms.flatMap((room) => room.members.map((member) => [member, room.name])),
    );
    const rows = this.visitors.present.map((visitor) => {
      const doing = { browsing: 'in the menus', watching: 'watching', playing: 'playing' }[visitor.session.role];
      return [visitor.name, rooms.has(visitor) ? `${doing} in ${rooms.get(visitor)}` : doing];
    });
    return table(rows).map((line) => ['', line]);
  }

  private enter(visitor: Visitor, { name, setup, watch }: RoomRequest): Room | undefined {
    try {
      return this.enterRoom(visitor, { name, setup, watch });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      visitor.session.notify(error.message);
      return undefined;
    }
  }

  private open(visitor: Visitor, game: Game, mode: string): void {
    const options = defaultOptions(game.rules.options, { mode });
    const setup = { game, players: standIns(game), options, seed: anySeed(), speed: 1 };
    const room = this.enter(visitor, { name: this.freeName(visitor.name), setup });
    if (room) this.context.registry.forAnyone.add(room);
  }

  /** Named after whoever opens it. */
  private freeName(owner: string): string {
    const letters = owner
      .toLowerCase()
      .split('~')[0]
      .replace(/[^\p{L}\p{N}]/gu, '');
    const stem = [...letters].slice(0, MAX_ROOM_NAME - 5).join('') || 'room';
    let name = stem;
    for (let number = 2; this.context.registry.find(name); number++) name = `${stem}-${number}`;
    return name;
  }
}
