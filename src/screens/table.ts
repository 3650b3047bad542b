import type { Hint } from '../gfx/hints.ts';
import type { Banner, Scene } from '../gfx/view.ts';
import type { Member, Table } from '../room/table.ts';
import type { Key } from '../terminal/input.ts';
import { actionOf, isConfirm } from './keys.ts';
import { MatchScreen } from './match-screen.ts';
import { keepScore } from './score-keeping.ts';
import type { Absence, Session } from './session.ts';

/** One member's view of a room that others can join. */
export class TableScreen extends MatchScreen {
  constructor(
    session: Session,
    private readonly table: Table,
    private readonly member: Member,
    private readonly leave: () => void,
  ) {
    super(session, table.room);
  }

  private get seat(): number {
    return this.table.seatOf(this.member);
  }

  private get playsAlone(): boolean {
    return this.seat >= 0 && !this.table.isShared;
  }

  absent(reason: Absence, absent: boolean): void {
    if (this.playsAlone) this.room.hold(reason, absent);
    else if (this.seat >= 0 && absent) this.room.steer(this.seat, (steering) => steering.stop());
  }

  override close(): void {
    super.close();
    this.leave();
  }

  protected ownSeats(): number[] {
    return this.seat < 0 ? [] : [this.seat];
  }

  protected override keepScores(): void {
    if (this.seat >= 0) keepScore(this.session, this.room, this.seat);
  }

  protected override names(): readonly string[] {
    return super.names().map((controller, seat) => {
      const claim = this.table.claims[seat];
      if (!claim) return controller;
      return claim.member ? claim.name : `AI for ${claim.name}`;
    });
  }

  protected command(key: Key): void {
    const action = actionOf(key, this.session.settings.keys);
    if (isConfirm(key)) this.table.confirm(this.member);
    else if (this.playsAlone && action === 'pause') this.room.togglePause();
    else if (this.playsAlone && action === 'restart') this.room.restart();
    else if (action === 'pause' || action === 'restart' || action === 'handOver' || /^[12]$/.test(key.name)) {
      this.session.notify(this.playsAlone ? 'In a room the seats go to whoever comes' : 'Not in a shared match');
    }
  }

  protected hints(): Hint[] {
    const { table, seat } = this;
    const role = seat < 0 ? 'you watch' : `you are ${table.room.game.seats[seat].title}`;
    return [{ keys: `${table.name}:`, does: role }];
  }

  protected override banner(scene: Scene): Banner | undefined {
    const { room, table, seat } = this;
    if (room.stage !== 'start' && room.stage !== 'over') return seat >= 0 ? super.banner(scene) : undefined;
    const banner = room.game.view.banner(room.stage, scene.state, scene.names);
    const lines = [...(banner?.lines ?? [])];
    if (table.claims[seat]?.ready === false) {
      lines.push(
        room.stage === 'over' ? 'Enter for a rematch' : table.isShared ? 'Enter when you are ready' : 'Enter to play',
      );
    } else lines.push(`Waiting for ${table.awaited.join(' and ')}`);
    if (table.claims.includes(undefined))
      lines.push('An AI plays until someone comes to', `${room.game.id} --room ${table.name}`);
    return { title: banner?.title ?? room.game.title, lines };
  }
}
