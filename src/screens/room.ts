import type { Hint } from '../gfx/hints.ts';
import type { Banner, Scene } from '../gfx/view.ts';
import type { Member, Room } from '../live/room.ts';
import type { Key } from '../terminal/input.ts';
import { actionOf, isConfirm } from './keys.ts';
import { MatchScreen } from './match-screen.ts';
import { namesOf } from './scene.ts';
import type { Absence, Session } from './session.ts';

/** One member's view of a room that others can join. */
export class RoomScreen extends MatchScreen {
  constructor(
    session: Session,
    private readonly room: Room,
    private readonly member: Member,
    private readonly leave: () => void,
  ) {
    super(session, room.live);
  }

  private get seat(): number {
    return this.room.seatOf(this.member);
  }

  private get playsAlone(): boolean {
    return this.seat >= 0 && !this.room.isShared;
  }

  absent(reason: Absence, absent: boolean): void {
    if (this.playsAlone) this.live.hold(reason, absent);
    else if (this.seat >= 0 && absent) this.live.steer(this.seat, (steering) => steering.stop());
  }

  override close(): void {
    super.close();
    this.leave();
  }

  protected ownSeats(): number[] {
    return this.seat < 0 ? [] : [this.seat];
  }

  protected override names(): readonly string[] {
    return namesOf(this.live).map((controller, seat) => {
      const claim = this.room.claims[seat];
      if (!claim) return controller;
      return claim.member ? claim.name : `AI for ${claim.name}`;
    });
  }

  protected command(key: Key): void {
    const action = actionOf(key, this.session.settings.keys);
    if (isConfirm(key)) this.room.confirm(this.member);
    else if (this.playsAlone && action === 'pause') this.live.togglePause();
    else if (this.playsAlone && action === 'restart') this.restart();
    else if (action === 'pause' || action === 'restart' || action === 'handOver' || /^[12]$/.test(key.name)) {
      this.session.notify(
        this.playsAlone ? 'In a room the seats go to whoever comes' : 'That key is off while others share the match',
      );
    }
  }

  protected hints(): Hint[] {
    const { room, seat } = this;
    const role = seat < 0 ? 'you watch' : `you are ${room.live.game.ui.seatTitles[seat]}`;
    return [{ keys: `Room ${room.name}:`, does: role }];
  }

  protected override banner(scene: Scene): Banner | undefined {
    const { live, room, seat } = this;
    const stage = live.stage.name;
    if (stage !== 'start' && stage !== 'over') return seat >= 0 ? super.banner(scene) : undefined;
    const banner = live.game.ui.view.banner(stage, scene.state, scene.names);
    const lines = [...(banner?.lines ?? []), ...(stage === 'over' ? this.storyLines() : [])];
    if (room.claims[seat]?.ready === false) {
      lines.push(
        stage === 'over' ? 'Enter for a rematch' : room.isShared ? 'Enter when you are ready' : 'Enter to play',
      );
    } else lines.push(`Waiting for ${room.awaited.join(' and ')}`);
    if (room.claims.includes(undefined))
      lines.push('An AI plays until someone comes to', `${live.game.rules.id} --room ${room.name}`);
    return { title: banner?.title ?? live.game.ui.title, lines };
  }
}
