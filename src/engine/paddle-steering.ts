import { type Direction, DY, NONE, settleAt } from './command.ts';
import { clamp } from './geometry.ts';
import type { Press, Steering } from './steering.ts';

export interface PaddleSpec<S> {
  height: number;
  /** Distance in one tick. */
  stride: number;
  fieldHeight: number;
  centre(state: S): number;
}

/** Presses closer than this came in one burst, and each one counts. */
const BURST_MS = 12;
/** Presses closer than this are a held key's repeats: no finger taps so fast. */
const REPEAT_MS = 100;
/** Long enough to bridge the slowest usual repeat (90 ms), and no longer. */
const REPEAT_TICKS = 6;

export class PaddleSteering<S> implements Steering<S> {
  readonly kind = 'paddle';
  private direction: Direction = NONE;
  private ticksLeft = 0;
  private held: Direction[] = [];
  private target: number | undefined;
  private lastPress = -Infinity;
  private repeating = false;

  constructor(private readonly paddle: PaddleSpec<S>) {}

  get busy(): boolean {
    return this.ticksLeft > 0 || this.held.length > 0 || this.target !== undefined;
  }

  press(press: Press): void {
    if (DY[press.direction] === 0) return;
    this.target = undefined;
    if (press.style === 'hold') this.hold(press.direction);
    else if (press.style === 'glide') this.glide(press.direction);
    else this.tap(press);
  }

  release(direction: Direction): void {
    this.held = this.held.filter((other) => other !== direction);
  }

  point(y: number): void {
    this.stop();
    this.target = this.withinField(y);
  }

  stop(): void {
    this.ticksLeft = 0;
    this.held = [];
    this.target = undefined;
  }

  copy(): PaddleSteering<S> {
    return Object.assign(new PaddleSteering(this.paddle), this, { held: [...this.held] });
  }

  decide(state: S): Direction {
    const y = this.paddle.centre(state);
    if (this.target !== undefined) {
      const direction = settleAt(y, this.target, this.paddle.stride);
      if (direction === NONE) this.target = undefined;
      return direction;
    }
    if (this.ticksLeft <= 0) return this.held.at(-1) ?? NONE;
    // A wall ends the move, so that the next opposite key leaves it at once.
    const blocked = this.withinField(y + DY[this.direction]) === y;
    this.ticksLeft = blocked ? 0 : this.ticksLeft - 1;
    return this.direction;
  }

  private withinField(y: number): number {
    const { height, fieldHeight } = this.paddle;
    return clamp(y, height / 2, fieldHeight - height / 2);
  }

  private hold(direction: Direction): void {
    this.release(direction);
    this.held.push(direction);
    // Even a press and release within one tick moves.
    this.direction = direction;
    this.ticksLeft = 1;
  }

  private glide(direction: Direction): void {
    const brakes = this.ticksLeft > 0 && direction !== this.direction;
    this.direction = direction;
    this.ticksLeft = brakes ? 0 : Infinity;
  }

  private tap({ direction, time, speed }: Press): void {
    const gap = direction === this.direction ? time - this.lastPress : Infinity;
    if (direction !== this.direction || this.ticksLeft === Infinity) this.ticksLeft = 0;
    if (gap >= BURST_MS) this.repeating = gap < REPEAT_MS;
    this.direction = direction;
    this.lastPress = time;
    if (this.repeating) this.ticksLeft = Math.ceil(REPEAT_TICKS * speed);
    else this.ticksLeft += Math.round((0.75 * this.paddle.height) / this.paddle.stride + 0.01);
  }
}
