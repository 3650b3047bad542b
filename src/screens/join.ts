import { cycle } from '../base/cycle.ts';
import { DX } from '../engine/command.ts';
import type { Strategy } from '../engine/controller.ts';
import type { Game, SeatControllers } from '../games/game.ts';
import { HUMAN, type Player, standIns } from '../games/players.ts';
import { drawBigText } from '../gfx/big-text.ts';
import type { Cells } from '../gfx/cells.ts';
import { type Color, PALETTE, SEAT_COLORS } from '../gfx/color.ts';
import { drawHintLine } from '../gfx/hints.ts';
import { wrap } from '../gfx/text.ts';
import type { MatchSetup } from '../live/setup.ts';
import { modeOf } from '../play/modes.ts';
import type { Key } from '../terminal/input.ts';
import { helpScreen } from './help.ts';
import { actionOf, menuDirection } from './keys.ts';
import { campaignScreen } from './match/campaign.ts';
import { freePlayScreen } from './match/free-play.ts';
import { gauntletScreen } from './match/gauntlet.ts';
import { pairScreen } from './match/pair.ts';
import { isLevel, plainName } from './names.ts';
import { type Screen, type Session, SMALLEST } from './session.ts';
import { type Span, TextBox } from './widgets/text-box.ts';

/** A match as it was asked for, perhaps with seats still open. */
export interface MatchRequest extends Omit<MatchSetup, 'players'> {
  players: readonly (Player | undefined)[];
  gauntlet?: boolean;
}

/** An open seat goes to its default player; failing that to a human if there is none yet, and else to the AI. */
function fillSeats({ controllers }: Game, named: MatchRequest['players']): Player[] {
  const players = controllers.map((offer, seat): Player | undefined => named[seat] ?? offer.default);
  if (!players.includes(HUMAN) && players.includes(undefined)) players[players.indexOf(undefined)] = HUMAN;
  return players.map((player, seat) => player ?? controllers[seat].standIn);
}

/** A match outside any challenge, with the map or the tally that goes with it. */
export function matchScreen(session: Session, setup: MatchSetup): Screen {
  const { kind } = modeOf(setup);
  if (kind === 'pair') return pairScreen(session, setup);
  return kind === 'campaign' && setup.players[0] === HUMAN
    ? campaignScreen(session, setup)
    : freePlayScreen(session, setup);
}

/** The AIs that are meant as opponents, without those for study. */
export function usualStrategies({ strategies }: SeatControllers): readonly Strategy[] {
  const levels = strategies.filter(({ name }) => isLevel(name));
  return levels.length > 0 ? levels : strategies;
}

/** The join screens if the game has them and no seat was named; otherwise the match itself. */
export function firstScreen(session: Session, request: MatchRequest): Screen {
  const { game, players, seed } = request;
  if (request.gauntlet) return gauntletScreen(session, game, seed);
  if (game.controllers.every((offer, seat) => !offer.default && !players[seat]))
    return new JoinScreen(session, request);
  return matchScreen(session, { ...request, players: fillSeats(game, players) });
}

class JoinScreen implements Screen {
  readonly minSize = SMALLEST;
  private readonly form = new TextBox();
  private readonly joined: Player[] = [];
  /** For each seat, the strategy on offer. */
  private readonly offers: Strategy[];
  private offersAll = false;

  constructor(
    private readonly session: Session,
    private readonly request: MatchRequest,
  ) {
    this.offers = standIns(request.game);
  }

  draw(cells: Cells): void {
    cells.clear();
    const { game } = this.request;
    const index = this.joined.length;
    const offer = this.offers[index];
    const roomy = cells.height >= 20;
    let y = (cells.height - (roomy ? 18 : 11)) >> 1;
    const title = game.ui.title.toUpperCase();
    const glyph = cells.look.ascii ? '#' : undefined;
    if (roomy)
      drawBigText(cells, { text: title, middle: cells.width / 2, top: y, scale: 2, ink: PALETTE.accent, glyph });
    else cells.centred(y, title, PALETTE.accent);
    y += roomy ? 7 : 2;
    const choice = (key: string, does: string, ink: Color): Span[] => [
      [key.padEnd(8), PALETTE.bright],
      [does.padEnd(20), ink],
    ];
    const [about, more = ''] = wrap(offer.summary, cells.width);
    const taken = this.joined.map(
      (player, place) => `${game.ui.seatTitles[place]}: ${player === HUMAN ? 'you' : plainName(player.name)}`,
    );
    const lines: Span[][] = [
      [[`Who plays on the ${game.ui.seatTitles[index].toLowerCase()}?`, SEAT_COLORS[index]]],
      [],
      choice('Space', this.joined.includes(HUMAN) ? 'a friend' : 'you', PALETTE.text),
      choice('Enter', `◄ ${plainName(offer.name)} ►`, PALETTE.accent),
      [],
      [[about, PALETTE.dim]],
      [[more, PALETTE.dim]],
      [],
      [[taken.join('  '), SEAT_COLORS[0]]],
    ];
    this.form.draw(cells, { x: 0, y, width: cells.width, height: lines.length }, { lines, centred: true });
    drawHintLine(cells, [
      { keys: '←/→', does: 'pick the AI' },
      { keys: 'Tab', does: this.offersAll ? 'fewer AIs' : 'more AIs' },
      { keys: this.session.label('help'), does: 'help' },
      { keys: this.session.label('quit'), does: 'quit' },
    ]);
  }

  key(key: Key): boolean {
    if (key.action !== 'press') return false;
    const { session, request, joined, offers } = this;
    const index = joined.length;
    if (key.name === 'tab') this.offersAll = !this.offersAll;
    const all = request.game.controllers[index];
    const strategies = this.offersAll ? all.strategies : usualStrategies(all);
    const shift = DX[menuDirection(key, session.settings.keys)];
    if (shift) offers[index] = cycle(strategies, offers[index], shift);
    if (key.name === 'space') joined.push(HUMAN);
    else if (key.name === 'enter') joined.push(offers[index]);
    else if (actionOf(key, session.settings.keys) === 'help')
      session.push(helpScreen(session, request.game, request.options));
    if (joined.length === offers.length) session.replace(matchScreen(session, { ...request, players: joined }));
    return false;
  }
}
