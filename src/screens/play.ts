import { HUMAN } from '../games/game.ts';
import type { Hint } from '../gfx/hints.ts';
import type { Banner, Scene } from '../gfx/view.ts';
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
    super(session, new Room(setup));
  }

  override key(key: Key): boolean {
    const { room } = this;
    if (key.action === 'press' && room.holds.has('unfocused')) {
      // A key shows that the focus is back, even if the terminal did not say so.
      room.hold('unfocused', false);
      if (room.countdown > 0 && (isConfirm(key) || actionOf(key, this.session.settings.keys) === 'pause')) return true;
    }
    return super.key(key);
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

  protected banner({ state, names }: Scene): Banner | undefined {
    const { room, session } = this;
    const withLine = (banner: Banner | undefined, ...lines: string[]): Banner => ({
      title: banner?.title ?? 'PAUSED',
      lines: [...(banner?.lines ?? []), ...lines],
    });
    const { view, restartAfter } = room.game;
    if (room.paused || room.waitsTo === 'pause') {
      const keys = `${session.label('pause')} resume · ${session.label('restart')} restart`;
      const moves = this.hands.hints.map((hint) => `${hint.keys} move · `).join('');
      return withLine(view.banner('paused', state, names), moves + keys);
    }
    if (room.underWay && room.holds.has('unfocused')) return withLine(undefined, 'The window lost focus');
    if (room.countdown > 0) return { title: 'GET READY', lines: [String(room.countdown)] };
    if (room.waitsTo) return withLine(view.banner(room.waitsTo, state, names), `Enter or Space to ${room.waitsTo}`);
    if (room.stage !== 'over') return undefined;
    return withLine(
      view.banner('over', state, names),
      restartAfter ? 'A new game is coming' : 'Enter or Space for a rematch',
    );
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
