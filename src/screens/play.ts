import { HUMAN, type Player, playerName } from '../games/players.ts';
import type { Hint } from '../gfx/hints.ts';
import { LiveMatch } from '../live/live-match.ts';
import type { MatchSetup } from '../live/setup.ts';
import type { Key } from '../terminal/input.ts';
import { confirm } from './confirm.ts';
import { actionOf, isConfirm } from './keys.ts';
import { MatchScreen } from './match-screen.ts';
import type { Absence, Session } from './session.ts';

/** A match that belongs to this terminal alone. */
export class PlayScreen extends MatchScreen {
  /** The seat that Tab gave to the AI, and will take back. */
  private lentSeat: number | undefined;

  constructor(session: Session, setup: MatchSetup) {
    super(session, new LiveMatch(setup, session.host.runtime));
  }

  get worthKeeping(): boolean {
    const { hasHuman, stage } = this.live;
    return hasHuman && stage.name !== 'start' && stage.name !== 'over';
  }

  absent(reason: Absence, absent: boolean): void {
    this.live.hold(reason, absent && (reason !== 'unfocused' || this.live.hasHuman));
  }

  override close(): void {
    super.close();
    this.live.close();
  }

  protected ownSeats(): number[] {
    return this.live.seats.flatMap(({ player }, index) => (player === HUMAN ? [index] : []));
  }

  protected command(key: Key): void {
    const { live } = this;
    const action = actionOf(key, this.session.settings.keys);
    const numbered = /^[12]$/.test(key.name) ? Number(key.name) - 1 : -1;
    if (isConfirm(key)) live.proceed();
    else if (action === 'pause') live.togglePause();
    else if (action === 'restart') this.restart(key);
    else if (action === 'handOver') this.handOver(key);
    else if (live.seats[numbered]) this.reseat(key, numbered, live.seats[numbered].nextPlayer);
  }

  protected hints(): Hint[] {
    const { session, live } = this;
    return [
      ...(live.hasHuman ? [] : [{ keys: live.seats.map((_, index) => index + 1).join('/'), does: 'change AI' }]),
      { keys: session.label('pause'), does: 'pause' },
      { keys: session.label('handOver'), does: live.hasHuman ? 'AI plays' : 'you play' },
    ];
  }

  private handOver(key: Key): void {
    const { live, lentSeat } = this;
    const stillLent = lentSeat !== undefined && live.seats[lentSeat].player !== HUMAN;
    const index = stillLent ? lentSeat : (this.ownSeats()[0] ?? 0);
    const { player, deputy } = live.seats[index];
    this.lentSeat = player === HUMAN ? index : undefined;
    // A run for a score loses nothing by it: its points are kept, and the seat can be taken back.
    if (player !== HUMAN || live.game.rules.kind === 'score') live.sit(index, player === HUMAN ? deputy : HUMAN);
    else this.reseat(key, index, deputy);
  }

  /** Asks first if that takes a person's seat, or stops the match from counting. */
  private reseat(key: Key, index: number, player: Player): void {
    const { live, keeper } = this;
    const counts = keeper.objection === undefined;
    if (this.stake === undefined || !(counts || live.seats[index].player === HUMAN)) {
      live.sit(index, player);
      return;
    }
    const text = `${live.game.ui.seatTitles[index]} goes to ${playerName(player)}.`;
    const cost = counts && this.ownSeats().length === 1 ? ' From then on the match will not count.' : '';
    confirm(this.session, key, { title: 'Change seats?', text: text + cost, does: 'changes' }, () =>
      live.sit(index, player),
    );
  }
}
