import { OPPOSITE } from '../../engine/command.ts';
import type { SteerStyle } from '../../engine/steering.ts';
import type { Cells } from '../../gfx/cells.ts';
import type { Hint } from '../../gfx/hints.ts';
import type { Play } from '../../play/play.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import { handLabel, movementOf } from '../keys.ts';
import type { Session } from '../session.ts';

/** Takes one terminal's movement keys and mouse to the seats that it plays. */
export class MovementInput {
  constructor(
    private readonly session: Session,
    private readonly play: Play,
  ) {}

  /** A second key stops the first one's repeats for good, so two people on a plain terminal cannot use `tap`. */
  private get style(): SteerStyle {
    const { steer } = this.session.settings;
    if (this.play.live.setup.handicap === 'ice') return 'glide';
    if (steer !== 'auto') return steer;
    if (this.session.terminal.keyboard) return 'hold';
    return this.play.ownSeats.length > 1 ? 'glide' : 'tap';
  }

  private get walks(): boolean {
    return this.play.live.seats[this.play.ownSeats[0]]?.steerings[this.play.ownPiece]?.kind === 'walker';
  }

  /** Each hand's keys. */
  get labels(): string[] {
    const { settings, terminal } = this.session;
    return [0, 1].map((hand) => handLabel(settings.keys, hand, this.walks, terminal.look.ascii));
  }

  get hints(): Hint[] {
    const { length } = this.play.ownSeats;
    if (length === 0) return [];
    return [{ keys: this.labels.join(length > 1 ? ' vs ' : ' '), does: this.walks ? 'move' : `move (${this.style})` }];
  }

  /** Returns whether it was a movement key. */
  key(key: Key): boolean {
    const movement = movementOf(key, this.session.settings.keys);
    const seats = this.play.ownSeats;
    if (!movement || seats.length === 0) return false;
    const { hand } = movement;
    const direction = this.play.live.setup.handicap === 'mirror' ? OPPOSITE[movement.direction] : movement.direction;
    const time = key.arrivedAt ?? performance.now();
    const press = { direction, style: this.style, time, speed: this.play.live.setup.speed };
    this.play.live.steer(
      seats[hand] ?? seats[0],
      (steering) => {
        if (key.action === 'release') steering.release?.(direction);
        else if (key.action === 'press' || press.style !== 'glide') steering.press(press);
      },
      this.play.ownPiece,
    );
    return true;
  }

  mouse({ y }: Mouse, field: Cells): void {
    const seats = this.play.ownSeats;
    const height = this.play.live.game.ui.view.heightAt?.(field, y);
    const { handicap = 'fog' } = this.play.live.setup;
    // The other handicaps are in the keys, and a mouse would get round them.
    if (seats.length === 1 && height !== undefined && handicap === 'fog')
      this.play.live.steer(seats[0], (steering) => steering.point?.(height));
  }
}
