// The words of a room's match, for the one match screen.

import { PALETTE, SEAT_COLORS } from '../../gfx/color.ts';
import type { Hint } from '../../gfx/hints.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import { describeRules } from '../../live/setup.ts';
import { EMOTES } from '../../rooms/room.ts';
import type { RoomPlay } from '../../rooms/room-play.ts';
import type { HelpContext } from '../help.ts';
import { isFree } from '../keys.ts';
import { gameBanner } from '../match/banners.ts';
import { scoredEnding } from '../match/end-cards.ts';
import type { EndCard } from '../match/ending.ts';
import { scoredWords } from '../match/free-play.ts';
import type { Presentation } from '../match/presentation.ts';
import type { PageLine } from '../page.ts';
import type { Session } from '../session.ts';
import { company, delayLines, describeResult, emoteLines, nameList, nextLine, prompt } from './card.ts';

const CARD_NAMES = 4;
const HELP_NAMES = 40;

function hints(session: Session, { room, member, live, ownSeats: [seat] }: RoomPlay): Hint[] {
  const { watchers, queue, contest } = room;
  const isOver = live.stage.name === 'over';
  const turn = queue.waiting.indexOf(member) + 1;
  const idle = queue.places.includes(member) ? 'up next' : turn ? `no. ${turn} in line` : 'watching';
  const others = watchers.filter((watcher) => watcher !== member);
  return [
    { keys: 'you are', does: seat === undefined || (live.shared && isOver) ? idle : live.game.ui.seatTitles[seat] },
    ...(contest?.isSecondTurnDue && !isOver ? [{ keys: 'to beat', does: contest.score }] : []),
    ...(others.length > 0 ? [{ keys: 'seen by', does: nameList(others, 1) }] : []),
    { keys: 'Room', does: room.name },
    ...(queue.has(member) ? [] : [{ keys: session.label('handOver'), does: 'queue' }]),
    { keys: `1-${EMOTES.length}`, does: 'emote' },
  ];
}

function help(session: Session, play: RoomPlay): HelpContext {
  const { room } = play;
  const only = (applies: boolean, line: PageLine): PageLine[] => (applies ? [line] : []);
  return {
    intro: [`Room ${room.name}: ${describeRules(room.setup)}. The winner stays on.`, ...company(room, HELP_NAMES)],
    keys: [
      ['Enter, Space', 'Say that you are ready'],
      ...only(play.allows('pause'), [
        `${session.label('pause')}, ${session.label('restart')}`,
        'Pause and restart, while you play alone',
      ]),
      [session.label('handOver'), 'Join the queue, or leave it or your seat'],
      ...only(isFree('c', session.settings.keys), ['C', 'Change the game or its rules, between matches']),
      ...only(isFree('e', session.settings.keys), ['E', 'Watch the last point again']),
      ...emoteLines(),
    ],
  };
}

function nextLines(session: Session, { room, member }: RoomPlay): string[] {
  const invitation =
    room.queue.players.length === 1
      ? [`Friends: ${session.host.commandFor?.(`${room.setup.game.rules.id} --room ${room.name}`)}`]
      : [];
  const next = prompt(room, member, session.label('handOver'));
  if (session.challenged && invitation.length > 0)
    return [`Waiting for ${session.challenged} to answer`, next.replace(/to play$/, 'to play the AI meanwhile')];
  return [...nextLine(room), next, ...invitation];
}

function keysBetween(session: Session, { room, member, isInContest }: RoomPlay): Hint[] {
  return [
    ...(room.mayChange(member) ? [{ keys: 'C', does: 'rules' }] : []),
    ...(room.match.recorder.writer.hasMark ? [{ keys: 'E', does: 'last point' }] : []),
    ...(isInContest
      ? []
      : [{ keys: session.label('handOver'), does: room.queue.has(member) ? 'only watch' : 'queue' }]),
  ];
}

function startCard(session: Session, play: RoomPlay, scene: Scene, rows: number): Banner {
  const { live, room } = play;
  const banner = gameBanner(play, 'start', scene);
  const own = [...(room.result ? describeResult(room.result) : []), ...(banner?.lines ?? [])];
  const keys = keysBetween(session, play).map(({ keys: key, does }) => `${key} ${does}`);
  const [next, people] = [nextLines(session, play), company(room, CARD_NAMES)];
  const blocks = [own, next, people, keys.length > 0 ? [keys.join(' · ')] : []];
  const spaced = blocks.filter(({ length }) => length > 0).flatMap((block, at) => (at > 0 ? ['', ...block] : block));
  return {
    title: banner?.title ?? live.game.ui.title,
    lines: spaced.length <= rows ? spaced : [...own, ...next, ...people].slice(0, rows),
  };
}

function ending(session: Session, play: RoomPlay, scene: Scene): EndCard {
  const { room, member } = play;
  const { result, phase } = room;
  const [first, ...rest] = nextLines(session, play);
  const scored = scoredEnding(play, scene);
  const card = {
    ...scored,
    notes: company(room, CARD_NAMES),
    next: [{ emphasised: first }, ...rest],
  };
  if (!result) return phase.name === 'half-time' ? { ...card, title: 'HALF TIME' } : card;
  const { winner, players } = result;
  const [outcome, ...ratings] = describeResult(result);
  return {
    ...card,
    headlines: winner ? [`${winner.name} wins`, winner === member ? 'You win' : 'Game over'] : ['A draw'],
    ink: winner ? SEAT_COLORS[players.indexOf(winner)] : PALETTE.text,
    result: [{ emphasised: outcome, ink: PALETTE.bright }, ...ratings],
  };
}

export function roomWords(session: Session, play: RoomPlay): Presentation {
  const { live, room } = play;
  const scored = scoredWords(session, play);
  /** A card is asked for in every frame, and changes only when the room does. */
  let card: { key: string; banner: Banner } | undefined;
  return {
    ...scored,
    hints: () => hints(session, play),
    help: () => help(session, play),
    ending: (scene) => ending(session, play, scene),
    ownKeys: { hints: () => [hints(session, play)[0], ...keysBetween(session, play)], key: () => false },
    stake: () => (play.isInContest ? 'You lose this match.' : scored.stake()),
    refusal: () => 'Nobody can pause or restart a match that others share',
    rearranged: () => {
      card = undefined;
      // A contest counts whoever drops.
      if (!live.shared) scored.rearranged();
    },
    banner: (scene) => {
      const { height } = session.terminal.size;
      const stage = live.stage.name;
      if (stage === 'over') return null;
      if (stage === 'start') {
        const key = `${height} ${room.secondsLeft} ${session.challenged}`;
        if (card?.key !== key) card = { key, banner: startCard(session, play, scene, height - 3) };
        return card.banner;
      }
      if (play.ownSeats.length > 0 || live.flow.name === 'countdown') return undefined;
      const lines = delayLines(room);
      return lines.length > 0 ? { title: 'ON HOLD', lines } : null;
    },
  };
}
