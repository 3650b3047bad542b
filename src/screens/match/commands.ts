import { HUMAN, type Player } from '../../games/players.ts';
import type { Hint } from '../../gfx/hints.ts';
import type { Play, PlayAction } from '../../play/play.ts';
import type { Key } from '../../terminal/input.ts';
import { actionOf, isConfirm } from '../keys.ts';
import { plainName } from '../names.ts';
import type { Session } from '../session.ts';
import { ConfirmExit, confirm } from './confirm.ts';
import type { Presentation } from './presentation.ts';

/** Takes the keys that do not steer to a play, and asks first where one would cost a match. */
export class MatchCommands {
  /** The seat that Tab gave to the AI, and will take back. */
  private lentSeat: number | undefined;
  private readonly confirmExit: ConfirmExit;

  constructor(
    private readonly session: Session,
    private readonly play: Play,
    private readonly words: Presentation,
  ) {
    this.confirmExit = new ConfirmExit(session);
  }

  get hints(): Hint[] {
    const { session, play } = this;
    const { hasHuman, seats } = play.live;
    const pause = { keys: session.label('pause'), does: 'pause' };
    if (!play.allows('reseat')) return [pause];
    return [
      ...(hasHuman ? [] : [{ keys: seats.map((_, index) => index + 1).join('/'), does: 'change AI' }]),
      pause,
      { keys: session.label('handOver'), does: hasHuman ? 'AI plays' : 'you play' },
    ];
  }

  private get stake(): string {
    return this.words.stake?.() ?? 'This match ends here.';
  }

  key(key: Key): void {
    const { play } = this;
    const action = actionOf(key, this.session.settings.keys);
    const seat = /^[12]$/.test(key.name) ? Number(key.name) - 1 : -1;
    if (isConfirm(key)) play.confirm();
    else if (action === 'pause' && this.may('pause')) play.togglePause();
    else if (action === 'restart' && this.may('restart')) this.restart(key);
    else if (action === 'handOver' && this.may('reseat')) this.handOver(key);
    else if (play.live.seats[seat] && this.may('reseat')) this.reseat(key, seat, play.live.seats[seat].nextPlayer);
  }

  asksBeforeLeaving(key: Key, leave: () => void): boolean {
    const { session, play } = this;
    if (!play.isAtStake) return false;
    // A question would take the keys from someone whose match goes on, and has no room in too small a window.
    if (!play.allows('pause') || session.tooSmall) return this.confirmExit.holdsBack(key, `. ${this.stake}`);
    confirm(session, key, { title: 'Leave?', text: this.stake, does: 'leaves' }, leave);
    return true;
  }

  private may(action: PlayAction): boolean {
    const allowed = this.play.allows(action);
    if (!allowed && this.words.refusal) this.session.notify(this.words.refusal(action));
    return allowed;
  }

  private restart(key: Key): void {
    const { play } = this;
    const { match } = play.live;
    const restart = (): unknown => play.live.match === match && play.restart();
    if (play.isAtStake) confirm(this.session, key, { title: 'Restart?', text: this.stake, does: 'restarts' }, restart);
    else restart();
  }

  private handOver(key: Key): void {
    const { play, lentSeat } = this;
    const { seats, game } = play.live;
    const stillLent = lentSeat !== undefined && seats[lentSeat].player !== HUMAN;
    const seat = stillLent ? lentSeat : (play.ownSeats[0] ?? 0);
    const { player, deputy } = seats[seat];
    this.lentSeat = player === HUMAN ? seat : undefined;
    // A run for a score loses nothing by it: its points are kept, and the seat can be taken back.
    if (player !== HUMAN || game.rules.kind === 'score') play.reseat(seat, player === HUMAN ? deputy : HUMAN);
    else this.reseat(key, seat, deputy);
  }

  /** Asks first if that takes a person's seat, or is the match's first change of hands. */
  private reseat(key: Key, seat: number, player: Player): void {
    const { play } = this;
    const { seats, lineUp, game } = play.live;
    const isFirst = lineUp?.every((one, at) => one === seats[at].player);
    const change = (): void => play.reseat(seat, player);
    const cost = isFirst && play.ownSeats.length === 1 ? ' From then on the match will not count.' : '';
    const text = `${game.ui.seatTitles[seat]} goes to ${player === HUMAN ? 'a person' : plainName(player.name)}.${cost}`;
    if (play.isAtStake && (isFirst || seats[seat].player === HUMAN))
      confirm(this.session, key, { title: 'Change players?', text, does: 'changes' }, change);
    else change();
  }
}
