// What a party shows between its heats: who has come, what is next, and the podium.

import type { Cells } from '../../gfx/cells.ts';
import { type Color, PALETTE } from '../../gfx/color.ts';
import { drawHintLine, type Hint } from '../../gfx/hints.ts';
import { drawIcon, medalIcon, sizeOf } from '../../gfx/icons.ts';
import { MEDAL_INKS, MEDAL_NAMES } from '../../gfx/medals.ts';
import { padding, shortened, thousands, wrap } from '../../gfx/text.ts';
import type { BannerLine } from '../../gfx/view.ts';
import type { Member } from '../../rooms/member.ts';
import type { PartyPlayer } from '../../rooms/party/heat.ts';
import { PARTY_SIZE, type Party, placesBy } from '../../rooms/party/party.ts';
import type { Round } from '../../rooms/party/rounds.ts';
import type { Room } from '../../rooms/room.ts';
import { MAX_NAME } from '../../store/settings.ts';
import { capitalised } from '../names.ts';
import type { Session } from '../session.ts';
import { type Bar, barLines } from '../widgets/bars.ts';
import { TALL } from '../widgets/header.ts';
import { headlineBlock } from '../widgets/headline.ts';
import { type Block, drawSpans, drawStack, gap, textBlock } from '../widgets/stack.ts';

export interface PartyView {
  session: Session;
  room: Room;
  party: Party;
  member: Member;
}

const PLACE_MEDALS = MEDAL_NAMES.toReversed();

export const roundTitle = ({ name }: Round): string => `The ${name}`;

function headline(cells: Cells, text: string, spare?: number): Block {
  return {
    ...headlineBlock(
      cells,
      { headlines: [text], ink: PALETTE.accent },
      cells.height < 18 ? 0 : Math.floor(cells.height / 4.5),
    ),
    spare,
  };
}

function barsBlock(cells: Cells, title: string, bars: readonly Bar[], spare: number): Block[] {
  const width = Math.min(cells.width - 2, cells.height >= TALL ? 90 : 56);
  const lines = barLines(bars, width);
  const draw = (top: number): void => {
    cells.centred(top, title, PALETTE.dim);
    for (const [row, spans] of lines.entries()) drawSpans(cells, (cells.width - width) >> 1, top + 1 + row, spans);
  };
  return [{ rows: 1 + lines.length, draw, spare }];
}

function invitation({ session, room }: PartyView): BannerLine[] {
  return [{ emphasised: `Friends: ${session.host.commandFor?.(`party --room ${room.name}`)}`, ink: PALETTE.green }];
}

function prompt({ party, member, room, session }: PartyView): string {
  const { guests, stage } = party;
  const starts = stage.name === 'gathering' && stage.countdown ? `. It starts in ${stage.countdown.secondsLeft}s` : '';
  if (!room.queue.has(member)) return `${session.label('handOver')} to join the next party${starts}`;
  if (!guests.includes(member)) return `This party is full, and you play the next${starts}`;
  if (guests.length < PARTY_SIZE.least) return 'Waiting for a friend';
  return stage.name === 'gathering' && stage.ready.has(member)
    ? `You are ready${starts}`
    : `Enter when all have come${starts}`;
}

function gathering(cells: Cells, view: PartyView): Block[] {
  const { party } = view;
  const { stage, guests, rounds } = party;
  const places = Array.from({ length: PARTY_SIZE.most }, (_, at): BannerLine => {
    const guest = guests.at(at);
    const isReady = guest && stage.name === 'gathering' && stage.ready.has(guest);
    const text = guest ? `● ${guest.name}${padding(guest.name, MAX_NAME)}${isReady ? ' ready' : ''}` : '○ free';
    return {
      emphasised: text + padding(text, MAX_NAME + 8),
      ink: isReady ? PALETTE.green : guest ? PALETTE.bright : PALETTE.dim,
    };
  });
  const about =
    rounds.length > 1 ? `${rounds.map(({ name }) => `the ${name}`).join(', ')}, and a podium` : rounds[0].about;
  return [
    headline(cells, rounds.length > 1 ? 'Party' : roundTitle(rounds[0]), 2),
    gap(4),
    textBlock(cells, [capitalised(about)], 1),
    gap(5),
    textBlock(cells, places),
    gap(3),
    textBlock(cells, [{ emphasised: prompt(view) }, ...invitation(view)]),
  ];
}

/** The winner in the middle, on the highest step. */
function steps(cells: Cells, ranked: ReturnType<typeof placesBy>): Block {
  const width = Math.min(cells.height >= TALL ? 24 : 14, Math.floor(cells.width / ranked.length) - 1);
  const unit = cells.height >= TALL ? 3 : 1;
  const medalRows = cells.height >= 22 && width >= 10 ? sizeOf(medalIcon('gold'), 1).height : 0;
  const heightOf = (place: number): number => 1 + unit * Math.max(0, (cells.height < 18 ? 3 : 4) - place);
  const rows = medalRows + 2 + heightOf(1);
  const order = [...ranked.filter((_, at) => at % 2 === 1).reverse(), ...ranked.filter((_, at) => at % 2 === 0)];
  const draw = (top: number): void => {
    for (const [at, { player, place }] of order.entries()) {
      const x = ((cells.width - order.length * (width + 1)) >> 1) + at * (width + 1);
      const [y, medal] = [top + rows - heightOf(place), PLACE_MEDALS.at(place - 1)];
      const ink = medal ? MEDAL_INKS[medal] : PALETTE.dim;
      cells.fill(x, y, width, heightOf(place), cells.look.ascii ? PALETTE.backdrop : ink, '█', ink);
      cells.text(x + (width >> 1) - 1, y, ` ${place} `, PALETTE.backdrop, ink);
      cells.centred(y - 2, shortened(player.name, width), PALETTE.bright, x + width / 2);
      cells.centred(
        y - 1,
        `${player.points} ${width < 9 ? 'pts' : player.points === 1 ? 'point' : 'points'}`,
        ink,
        x + width / 2,
      );
      if (medal && medalRows) drawIcon(cells, medalIcon(medal), { x: x + (width >> 1) - 5, y: y - 2 - medalRows }, 1);
    }
  };
  return { rows, draw };
}

function podium(cells: Cells, view: PartyView): Block[] {
  const ranked = placesBy(view.party.remaining, 'points');
  const winners = ranked.filter(({ place }) => place === 1).map(({ player }) => player.name);
  const words = winners.length > 1 ? 'A tie' : `${winners[0]} wins`;
  return [
    headline(cells, words),
    gap(3),
    steps(cells, ranked),
    gap(2),
    textBlock(cells, [{ emphasised: prompt(view).replace('when all have come', 'for another party') }]),
    textBlock(cells, invitation(view), 1),
  ];
}

function roleIn({ party, member, room }: PartyView): string {
  const player = party.playerOf(member);
  const { round, heats, heatAt } = party;
  const { ui } = round.game;
  const table = player && heats[heatAt].find((one) => one.flat().includes(player));
  if (!table) return room.queue.has(member) ? `You watch, and play the next ${party.nextChance}` : 'You only watch';
  const seat = table.findIndex((pieces) => pieces.includes(player));
  if (round.kind === 'race') return 'Everybody plays';
  if (round.kind === 'pairs') {
    const rival = table[1 - seat].find(({ hasLeft }) => !hasLeft);
    return `You play on the ${ui.seatTitles[seat].toLowerCase()}, against ${rival?.name ?? 'the AI'}`;
  }
  const piece = ui.pieceTitles?.[table[seat].indexOf(player)].toLowerCase();
  return seat === 0 ? `You are ${ui.seatTitles[0]}` : `You are the ${piece}. Catch ${table[0][0].name}`;
}

function pause(cells: Cells, view: PartyView): Block[] {
  const { party, member } = view;
  const { round, heatAt, heats, latest, remaining, roundAt } = party;
  const inkOf = (player: PartyPlayer): Color => (player.member === member ? PALETTE.accent : PALETTE.cyan);
  const gained = (player: PartyPlayer): number => latest?.scores.get(player) ?? 0;
  const signed = (value: number): string => `${value < 0 ? '' : '+'}${thousands(value)}`;
  const bars = placesBy(remaining, heatAt > 0 ? 'score' : 'points').map(({ player }): Bar => {
    const value = heatAt > 0 ? player.score : player.points;
    const news = heatAt > 0 ? signed(gained(player)) : `${thousands(gained(player))} in the ${latest?.round.name}`;
    return { label: player.name, value, text: `${thousands(value)} (${news})`, ink: inkOf(player) };
  });
  const count =
    heats.length > 1 ? `${round.kind === 'turns' ? 'Turn' : 'Match'} ${heatAt + 1} of ${heats.length}` : 'It';
  return [
    headline(cells, roundTitle(round), 3),
    gap(6),
    textBlock(cells, wrap(round.about, Math.min(60, cells.width - 2)), heatAt > 0 ? 4 : 1),
    gap(5),
    ...(heatAt > 0 || roundAt > 0
      ? [...barsBlock(cells, heatAt > 0 ? 'This round' : 'Points for the party', bars, heatAt > 0 ? 1 : 2), gap(5)]
      : []),
    textBlock(cells, [{ emphasised: roleIn(view) }, `${count} starts in ${party.countdown?.secondsLeft}s`]),
  ];
}

export const showsPodium = ({ stage, remaining }: Party): boolean => stage.name === 'gathering' && remaining.length > 0;

export function drawPartyPage(cells: Cells, view: PartyView, hints: readonly Hint[]): void {
  const { party, room } = view;
  const { stage, rounds, roundAt } = party;
  cells.clear();
  const where = stage.name === 'break' && rounds.length > 1 ? `Round ${roundAt + 1} of ${rounds.length} · ` : '';
  cells.centred(0, `${where}Room ${room.name}`, PALETTE.dim);
  drawStack(
    1,
    cells.height - 2,
    (stage.name === 'break' ? pause : showsPodium(party) ? podium : gathering)(cells, view),
  );
  drawHintLine(cells, hints);
}
