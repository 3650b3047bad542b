import { FRAME_MS } from '../engine/rules.ts';

/** After a longer stall the lost time is dropped: a ball that jumps across the field is worse than a pause. */
const MAX_CATCH_UP = 6;
const MAX_WAIT_MS = 20;

/** Something that goes on frame by frame. */
export interface Animation {
  /** While this is false it costs nothing, and it must ask to be woken. */
  readonly moving: boolean;
  advance(): void;
  /** Follows each run of advances. */
  present(): void;
  fail(error: unknown): void;
}

/** One timer for all that moves in a process. It gives each 60 frames a second, however late the timer fires. */
export class Clock {
  /** For each, how many frames it has had ahead of their time: 0 or 1. */
  private readonly awake = new Map<Animation, number>();
  private due = 0;
  private timer: NodeJS.Timeout | undefined;
  private readonly onTimer = (): void => this.run();

  constructor(
    /** While this says that the last frame is still going out, the next waits a little, and is caught up after. */
    private readonly drawing?: () => boolean,
    private readonly advance = (animation: Animation): void => animation.advance(),
  ) {}

  wake(animation: Animation): void {
    if (this.awake.has(animation) || !animation.moving) return;
    this.awake.set(animation, 0);
    if (this.timer) return;
    this.due = Math.max(this.due, performance.now());
    this.schedule();
  }

  /** Gives it its next frame now, so that a key shows at once. It never gets more than that frame ahead. */
  hurry(animation: Animation): void {
    this.wake(animation);
    if (this.awake.get(animation) !== 0) return;
    this.awake.set(animation, 1);
    this.play(animation, 1);
  }

  remove(animation: Animation): void {
    this.awake.delete(animation);
    if (this.awake.size > 0) return;
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.onTimer, Math.ceil(this.due - performance.now()));
  }

  private run(): void {
    if (this.drawing?.() && performance.now() - this.due < MAX_WAIT_MS) {
      this.timer = setTimeout(this.onTimer, 1);
      return;
    }
    // Timers are whole milliseconds and may fire a little early.
    const frames = Math.max(0, 1 + Math.floor((performance.now() + 1 - this.due) / FRAME_MS));
    this.due += frames * FRAME_MS;
    for (const [animation, ahead] of frames > 0 ? this.awake : []) {
      this.awake.set(animation, 0);
      if (frames > ahead) this.play(animation, Math.min(frames, MAX_CATCH_UP) - ahead);
    }
    if (this.awake.size > 0) this.schedule();
  }

  private play(animation: Animation, frames: number): void {
    try {
      for (let frame = 0; frame < frames && animation.moving; frame++) this.advance(animation);
      animation.present();
      if (!animation.moving) this.remove(animation);
    } catch (error) {
      this.remove(animation);
      animation.fail(error);
    }
  }
}
