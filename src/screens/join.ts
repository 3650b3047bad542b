import { DX } from '../engine/command.ts';
import { cycle } from '../engine/cycle.ts';
import type { Seat, Strategy } from '../engine/rules.ts';
import { builtInPlayer, HUMAN, type Player, playerName, standIn } from '../games/game.ts';
import { drawBigText } from '../gfx/big-text.ts';
import type { Cells } from '../gfx/cells.ts';
import { PALETTE, SEAT_COLORS } from '../gfx/color.ts';
import { drawHintLine } from '../gfx/hints.ts';
import { wrap } from '../gfx/text.ts';
import type { RoomSetup } from '../room/room.ts';
import type { Key } from '../terminal/input.ts';
import { helpScreen } from './help.ts';
import { actionOf, menuDirection } from './keys.ts';
import { PlayScreen } from './play.ts';
import { type Screen, type Session, SMALLEST } from './session.ts';

/** A match as it was asked for, perhaps with seats still open. */
export interface MatchRequest extends Omit<RoomSetup, 'players'> {
  players: readonly (Player | undefined)[];
}

/** An open seat goes to its usual player; failing that to a human if there is none yet, and else to the AI. */
export function fillSeats(seats: readonly Seat[], named: MatchRequest['players']): Player[] {
  const players = seats.map(
    (seat, index) => named[index] ?? (seat.usual ? builtInPlayer(seat, seat.usual) : undefined),
  );
  if (!players.includes(HUMAN) && players.includes(undefined)) players[players.indexOf(undefined)] = HUMAN;
  return players.map((player, index) => player ?? standIn(seats[index]));
}

/** The join screens if the game has them and no seat was named; otherwise the match itself. */
export function firstScreen(session: Session, request: MatchRequest): Screen {
  const { seats } = request.game;
  if (seats.every((seat, index) => !seat.usual && !request.players[index])) return new JoinScreen(session, request);
  return new PlayScreen(session, { ...request, players: fillSeats(seats, request.players) });
}

class JoinScreen implements Screen {
  readonly minSize = SMALLEST;
  private readonly joined: Player[] = [];
  /** For each seat, the strategy on offer. */
  private readonly offers: Strategy[];

  constructor(
    private readonly session: Session,
    private readonly request: MatchRequest,
  ) {
    this.offers = request.game.seats.map(standIn);
  }

  draw(cells: Cells): void {
    const { game } = this.request;
    const index = this.joined.length;
    const seat = game.seats[index];
    const offer = this.offers[index];
    const roomy = cells.height >= 20;
    let y = (cells.height - (roomy ? 18 : 11)) >> 1;
    const title = game.title.toUpperCase();
    const glyph = cells.look.ascii ? '#' : undefined;
    if (roomy)
      drawBigText(cells, { text: title, middle: cells.width / 2, top: y, scale: 2, ink: PALETTE.accent, glyph });
    else cells.centred(y, title, PALETTE.accent);
    y += roomy ? 7 : 2;
    cells.centred(y, `Seat ${index + 1}: who plays ${seat.title.toLowerCase()}?`, SEAT_COLORS[index]);
    const left = (cells.width >> 1) - 14;
    cells.text(cells.text(left, y + 2, 'Space   ', PALETTE.bright), y + 2, 'join as a human', PALETTE.text);
    cells.text(cells.text(left, y + 3, 'Enter   ', PALETTE.bright), y + 3, `◄ ${offer.name} ►`, PALETTE.accent);
    for (const [row, line] of wrap(offer.summary, cells.width).entries()) cells.centred(y + 5 + row, line, PALETTE.dim);
    const taken = this.joined.map((player, place) => `Seat ${place + 1}: ${playerName(player)}`);
    cells.centred(y + 8, taken.join('  '), SEAT_COLORS[0]);
    drawHintLine(cells, [
      { keys: '←/→', does: 'pick the AI' },
      { keys: this.session.label('help'), does: 'help' },
      { keys: this.session.label('quit'), does: 'quit' },
    ]);
  }

  key(key: Key): boolean {
    if (key.action !== 'press') return false;
    const { session, request, joined, offers } = this;
    const index = joined.length;
    const { strategies } = request.game.seats[index];
    const shift = DX[menuDirection(key, session.settings.keys)];
    offers[index] = cycle(strategies, offers[index], shift);
    if (key.name === 'space') joined.push(HUMAN);
    else if (key.name === 'enter') joined.push(offers[index]);
    else if (actionOf(key, session.settings.keys) === 'help') session.push(helpScreen(session, request.game));
    if (joined.length === offers.length) session.replace(new PlayScreen(session, { ...request, players: joined }));
    return false;
  }
}
