// The other people on a server: what they are doing, and watching them.

import type { Size } from '../../engine/geometry.ts';
import { GAMES } from '../../games/index.ts';
import type { Cells } from '../../gfx/cells.ts';
import { drawHintLine } from '../../gfx/hints.ts';
import { drawMessage } from '../../gfx/panel.ts';
import { thousands } from '../../gfx/text.ts';
import { DailyPlay } from '../../play/daily.ts';
import { historyOf } from '../../play/days.ts';
import type { Play } from '../../play/play.ts';
import { Watching } from '../../play/watching.ts';
import type { Room } from '../../rooms/room.ts';
import type { Key } from '../../terminal/input.ts';
import type { Role } from '../../terminal/terminal.ts';
import { plainEnding } from '../match/end-cards.ts';
import { MatchScreen } from '../match/screen.ts';
import type { Shown } from '../menu/preview.ts';
import type { Row } from '../menu/rows.ts';
import { type Screen, type Session, SMALLEST } from '../session.ts';
import { gameMenu } from './menus.ts';
import type { Lobby, Person } from './server-view.ts';

/** They change matches without telling their watchers. */
const FOLLOW_MS = 250;

/** Their highest, after a space, if they have played a rated match. */
export function ratingOf({ ladder }: Lobby, name: string): string {
  const played = GAMES.flatMap(({ rules }) => ladder?.standingOf(rules.id, name) ?? []).filter(
    ({ wins, losses, draws }) => wins + losses + draws > 0,
  );
  return played.length > 0 ? ` ${Math.round(Math.max(...played.map(({ rating }) => rating)))}` : '';
}

/** Their match, if this viewer may see it. A daily would give away the viewer's own. */
function visiblePlay(viewer: Session, person: Person): Play | undefined {
  const { play } = person.session;
  if (person.isHidden || person.away || play instanceof Watching) return undefined;
  return play instanceof DailyPlay && !historyOf(viewer.profile).hasPlayedToday ? undefined : play;
}

function doing(person: Person, room: Room | undefined): string {
  const { play } = person.session;
  if (person.isHidden) return 'hidden';
  if (room) return `${room.queue.has(person) ? 'in' : 'watching'} room ${room.name}`;
  if (!play) return 'in the menus';
  if (play instanceof Watching) return 'watching';
  if (play instanceof DailyPlay) return 'the daily';
  const { game, match } = play.live;
  return game.rules.kind === 'duel'
    ? game.ui.title
    : `${game.ui.title}, ${thousands(game.rules.returns(match.state)[0])}`;
}

/** Follows one person from match to match. */
class WatchScreen implements Screen {
  private match: MatchScreen<Watching> | undefined;
  private readonly timer = setInterval(() => this.follow(), FOLLOW_MS);

  constructor(
    private readonly session: Session,
    private readonly lobby: Lobby,
    private readonly person: Person,
  ) {
    this.follow();
  }

  get minSize(): Size {
    return this.match?.minSize ?? SMALLEST;
  }

  get role(): Role {
    return 'watching';
  }

  get play(): Play | undefined {
    return this.match?.play;
  }

  draw(cells: Cells): void {
    const { person, lobby } = this;
    // Hiding takes effect with the very next frame.
    if (this.match && !person.isHidden) this.match.draw(cells);
    else {
      const isOn = lobby.people().includes(person);
      drawMessage(cells, [
        isOn ? `${person.name}: ${doing(person, undefined)}` : `${person.name} has gone`,
        isOn ? whyUnseen(person) : '',
      ]);
      drawHintLine(cells, [{ keys: 'Esc', does: 'back' }]);
    }
  }

  key(key: Key): boolean {
    return this.match?.key(key) ?? false;
  }

  close(): void {
    clearInterval(this.timer);
    this.match?.close();
  }

  private follow(): void {
    const { session, person } = this;
    const play = visiblePlay(session, person);
    if (play !== this.match?.play.watched) {
      this.match?.close();
      this.match =
        play &&
        new MatchScreen(session, new Watching(session.profile, play), (_, watching) => ({
          hints: () => [{ keys: 'watching', does: person.name }],
          backHint: { keys: 'Esc', does: 'back' },
          help: () => ({ intro: [`You are watching ${person.name}.`], keys: [] }),
          banner: () =>
            watching.live.flow.name === 'paused' || watching.live.flow.name === 'held'
              ? { title: 'PAUSED', lines: [] }
              : null,
          ending: (scene) => ({ ...plainEnding(watching, scene), next: [] }),
        }));
    }
    session.terminal.redraw();
  }
}

function whyUnseen({ isHidden, session }: Person): string {
  if (isHidden) return 'Their games are hidden';
  return session.play instanceof DailyPlay
    ? 'You can watch the daily after your own try'
    : 'Their next match will show here';
}

export function peopleRows(session: Session, lobby: Lobby): Row[] {
  const rooms = new Map(lobby.rooms().flatMap((room) => room.members.map((member) => [member, room])));
  const rowFor = (person: Person): Row => {
    const room = person.isHidden ? undefined : rooms.get(person);
    const challenge = (): void =>
      session.push(
        gameMenu(session, `Challenge ${person.name}`, (game, options) => lobby.challenge(person, game, options)),
      );
    // Only the rows in sight are worked out.
    return {
      id: person,
      get label(): string {
        return person.name + ratingOf(lobby, person.name);
      },
      get value(): string {
        return doing(person, room);
      },
      get about(): string {
        return visiblePlay(session, person) ? `${person.name}'s game, as it goes on` : whyUnseen(person);
      },
      get shows(): Shown | undefined {
        return visiblePlay(session, person);
      },
      does: 'watch',
      choose: () =>
        session.attempt(() => (room ? lobby.enter(room, true) : session.push(new WatchScreen(session, lobby, person)))),
      extra: person.isHidden ? undefined : { key: 'c', does: 'challenge', act: challenge },
    };
  };
  return lobby
    .people()
    .filter((person) => person.session !== session)
    .map(rowFor);
}
