// One member's view of a party: a page between heats (pages.ts), and in a heat their own match with the others beside it.

import type { Size } from '../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import type { Hint } from '../../gfx/hints.ts';
import { middleOf, type Spot } from '../../gfx/placing.ts';
import { clockText, padding, shortened, thousands } from '../../gfx/text.ts';
import type { Play } from '../../play/play.ts';
import type { Heat } from '../../rooms/party/heat.ts';
import { PartyPlay } from '../../rooms/party/party-play.ts';
import { EMOTES } from '../../rooms/room.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import type { Role } from '../../terminal/terminal.ts';
import { helpScreen } from '../help.ts';
import { actionOf, isConfirm } from '../keys.ts';
import { Confetti } from '../match/confetti.ts';
import { ConfirmExit } from '../match/confirm.ts';
import type { Presentation } from '../match/presentation.ts';
import { MatchScreen } from '../match/screen.ts';
import { emoteLines } from '../room/card.ts';
import { type Absence, type Screen, SMALLEST } from '../session.ts';
import { drawPartyPage, type PartyView, roundTitle, showsPodium } from './pages.ts';

const SIDE = { width: 15, leastWindow: 76 };

function partyWords({ room, party, member, session }: PartyView, play: PartyPlay): Presentation {
  const { ui } = play.live.game;
  const [seat] = play.ownSeats;
  const role = seat === undefined ? 'watching' : (seat > 0 && ui.pieceTitles?.[play.ownPiece]) || ui.seatTitles[seat];
  return {
    hints: () => [
      ...(seat === 0 && ui.seatTitles.length === 1 ? [] : [{ keys: 'you are', does: role }]),
      ...(play.player
        ? []
        : [
            room.queue.has(member)
              ? { keys: 'you play', does: `the next ${party.nextChance}` }
              : { keys: session.label('handOver'), does: 'join' },
          ]),
      { keys: `1-${EMOTES.length}`, does: 'emote' },
    ],
    backHint: { keys: 'Esc', does: 'leave' },
    help: () => ({ intro: [`Room ${room.name}. ${party.round.about}`], keys: emoteLines() }),
    refusal: () => 'A party waits for nobody',
    banner: () => (play.live.flow.name === 'countdown' ? undefined : null),
  };
}

export class PartyScreen implements Screen {
  private match: MatchScreen<PartyPlay> | undefined;
  private field: Cells | undefined;
  private confetti: { players: unknown; falling: Confetti } | undefined;
  private readonly confirmExit: ConfirmExit;

  constructor(readonly view: PartyView) {
    this.confirmExit = new ConfirmExit(view.session);
  }

  get play(): Play | undefined {
    return this.match?.play;
  }

  get minSize(): Size {
    return this.match?.minSize ?? SMALLEST;
  }

  get role(): Role {
    return this.match?.role ?? 'watching';
  }

  /** Goes to the match that is theirs now. A spectator gets the first. Returns whether that is another. */
  follow(): boolean {
    const { view } = this;
    const { session, party, member } = view;
    const player = party.playerOf(member);
    const heat = party.stage.name === 'heat' ? party.stage.heat : undefined;
    const due = heat?.matches[player ? Math.max(0, heat.tableOf(player)) : 0];
    if (showsPodium(party) && this.confetti?.players !== party.players && !session.settings.calm) {
      this.confetti?.falling.close();
      this.confetti = { players: party.players, falling: new Confetti(session) };
    }
    if (due === this.match?.play.roomMatch) return false;
    this.match?.close();
    this.match =
      due &&
      new MatchScreen(session, new PartyPlay(session.profile, due, party.round, player), (_, play) =>
        partyWords(view, play),
      );
    return true;
  }

  draw(cells: Cells): void {
    const { view, match } = this;
    const { stage } = view.party;
    if (!match || stage.name !== 'heat') {
      drawPartyPage(cells, view, this.pageHints());
      if (showsPodium(view.party)) this.confetti?.falling.draw(cells);
    } else if (stage.heat.round.kind === 'turns') match.draw(cells);
    else if (cells.width >= SIDE.leastWindow) this.drawWithSide(cells, match, stage.heat);
    else {
      match.draw(cells);
      cells.text(
        (cells.width >> 1) - 3,
        0,
        ` ${clockText(stage.heat.countdown.secondsLeft * TICKS_PER_SECOND)} `,
        PALETTE.bright,
        PALETTE.backdrop,
      );
    }
  }

  drawBehind(cells: Cells): Spot {
    this.draw(cells);
    return middleOf(cells);
  }

  key(key: Key): boolean {
    if (this.match) return this.match.key(key);
    const { session, room, member, party } = this.view;
    if (key.action !== 'press') return false;
    if (isConfirm(key)) room.confirm(member);
    else if (actionOf(key, session.settings.keys) === 'help')
      session.push(
        helpScreen(session, undefined, undefined, {
          intro: party.rounds.map(({ about }) => about),
          keys: emoteLines(),
        }),
      );
    return false;
  }

  mouse(mouse: Mouse): void {
    this.match?.mouse(mouse);
  }

  absent(reason: Absence, absent: boolean): void {
    this.match?.absent(reason, absent);
  }

  asksBeforeLeaving(key: Key): boolean {
    const { party, member } = this.view;
    return party.playerOf(member) !== undefined && this.confirmExit.holdsBack(key, ' the party');
  }

  close(): void {
    this.match?.close();
    this.confetti?.falling.close();
  }

  private pageHints(): Hint[] {
    const { session, room, party, member } = this.view;
    const toggle = { keys: session.label('handOver'), does: room.queue.has(member) ? 'only watch' : 'join' };
    return [
      { keys: `1-${EMOTES.length}`, does: 'emote' },
      ...(room.mayChange(member) ? [{ keys: 'C', does: 'change the game' }] : []),
      ...(party.playerOf(member) ? [] : [toggle]),
      { keys: session.label('help'), does: 'help' },
      { keys: 'Esc', does: 'leave' },
    ];
  }

  private drawWithSide(cells: Cells, match: MatchScreen<PartyPlay>, heat: Heat): void {
    const { party, member } = this.view;
    const width = cells.width - SIDE.width;
    if (this.field?.width !== width || this.field.height !== cells.height || this.field.look !== cells.look)
      this.field = new Cells(width, cells.height, cells.look);
    const { field } = this;
    const { secondsLeft } = heat.countdown;
    const players = party.remaining
      .map((player) => ({ player, score: heat.scoreOf(player) }))
      .sort((a, b) => b.score - a.score);
    cells.backdrop([field, secondsLeft, ...players.flatMap(({ player, score }) => [player, score])], () => {
      field.touchAll();
      const [x, room] = [width + 1, SIDE.width - 2];
      const top = Math.max(0, (cells.height - 3 * (players.length + 1)) >> 1);
      cells.text(x, top, roundTitle(heat.round).toUpperCase(), PALETTE.dim);
      cells.text(
        x,
        top + 1,
        clockText(secondsLeft * TICKS_PER_SECOND),
        secondsLeft > 10 ? PALETTE.bright : PALETTE.red,
      );
      for (const [at, { player, score }] of players.entries()) {
        const [y, ink] = [top + 3 * (at + 1), player.member === member ? PALETTE.accent : PALETTE.cyan];
        const figure = `${heat.round.kind === 'pairs' && score > 0 ? '+' : ''}${thousands(score)}`;
        const name = shortened(player.name, room - figure.length - 1);
        cells.text(x, y, name + padding(name + figure, room) + figure, ink);
        const length = Math.ceil((room * Math.max(0, score)) / Math.max(1, players[0].score));
        cells.text(cells.text(x, y + 1, '▆'.repeat(length), ink), y + 1, '·'.repeat(room - length), PALETTE.faint);
      }
    });
    match.draw(field);
    cells.inlay(field, 0, 0);
  }
}
