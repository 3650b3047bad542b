import { HUMAN } from '../games/game.ts';
import type { Hint } from '../gfx/hints.ts';
import { Room, type RoomSetup } from '../room/room.ts';
import type { Key } from '../terminal/input.ts';
import { actionOf, isConfirm } from './keys.ts';
import { MatchScreen } from './match-screen.ts';
import type { Absence, Session } from './session.ts';

/** A match that belongs to this terminal alone. */
export class PlayScreen extends MatchScreen {
  /** The seat that Tab gave to the AI, and will take back. */
  private lentSeat: number | undefined;

  constructor(session: Session, setup: RoomSetup) {
    super(session, new Room({ ...setup, hire: session.host.hire }));
  }

  absent(reason: Absence, absent: boolean): void {
    this.room.hold(reason, absent && (reason !== 'unfocused' || this.room.hasHuman));
  }

  override close(): void {
    super.close();
    this.room.close();
  }

  protected ownSeats(): number[] {
    return this.room.seats.flatMap(({ player }, index) => (player === HUMAN ? [index] : []));
  }

  protected command(key: Key): void {
    const { room } = this;
    const action = actionOf(key, this.session.settings.keys);
    const numbered = /^[12]$/.test(key.name) ? Number(key.name) - 1 : -1;
    if (isConfirm(key)) room.proceed();
    else if (action === 'pause') room.togglePause();
    else if (action === 'restart') room.restart();
    else if (action === 'handOver') this.handOver();
    else if (room.seats[numbered]) room.sit(numbered, room.seats[numbered].nextPlayer);
  }

  protected hints(): Hint[] {
    const { session, room } = this;
    return [
      ...(room.hasHuman ? [] : [{ keys: room.seats.map((_, index) => index + 1).join('/'), does: 'change AI' }]),
      { keys: session.label('pause'), does: 'pause' },
      { keys: session.label('handOver'), does: room.hasHuman ? 'AI plays' : 'you play' },
    ];
  }

  private handOver(): void {
    const { room, lentSeat } = this;
    const stillLent = lentSeat !== undefined && room.seats[lentSeat].player !== HUMAN;
    const index = stillLent ? lentSeat : (this.ownSeats()[0] ?? 0);
    const seat = room.seats[index];
    this.lentSeat = seat.player === HUMAN ? index : undefined;
    if (seat.player !== HUMAN) seat.deputy = seat.player;
    room.sit(index, seat.player === HUMAN ? seat.deputy : HUMAN);
  }
}
