import { HUMAN } from '../games/players.ts';
import type { Hint } from '../gfx/hints.ts';
import { LiveMatch } from '../live/live-match.ts';
import type { MatchSetup } from '../live/setup.ts';
import type { Key } from '../terminal/input.ts';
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
    else if (action === 'restart') this.restart();
    else if (action === 'handOver') this.handOver();
    else if (live.seats[numbered]) live.sit(numbered, live.seats[numbered].nextPlayer);
  }

  protected hints(): Hint[] {
    const { session, live } = this;
    return [
      ...(live.hasHuman ? [] : [{ keys: live.seats.map((_, index) => index + 1).join('/'), does: 'change AI' }]),
      { keys: session.label('pause'), does: 'pause' },
      { keys: session.label('handOver'), does: live.hasHuman ? 'AI plays' : 'you play' },
    ];
  }

  private handOver(): void {
    const { live, lentSeat } = this;
    const stillLent = lentSeat !== undefined && live.seats[lentSeat].player !== HUMAN;
    const index = stillLent ? lentSeat : (this.ownSeats()[0] ?? 0);
    const seat = live.seats[index];
    this.lentSeat = seat.player === HUMAN ? index : undefined;
    live.sit(index, seat.player === HUMAN ? seat.deputy : HUMAN);
  }
}
