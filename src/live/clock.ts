import { FRAME_MS } from '../engine/rules.ts';

/** After a longer stall the lost time is dropped: a ball that jumps across the field is worse than a pause. */
const MAX_CATCH_UP = 6;
const MAX_WAIT_MS = 20;
/** After this much thinking, keys are read and frames go out before any more. */
const THINKING_SLICE_MS = 2;

/** Something that goes on frame by frame. */
export interface Animation {
  /** While this is false it costs nothing, and it must ask to be woken. */
  readonly moving: boolean;
  /** Whether one advance may take much of a frame. */
  readonly thinksHard?: boolean;
  advance(): void;
  /** Follows each run of advances. */
  present(): void;
  fail(error: unknown): void;
}

/** One timer for all that moves in a process. It gives each 60 frames a second, however late the timer fires. */
export class Clock {
  /** For each, how many frames it is owed. One that has had a frame ahead of its time is owed -1. */
  private readonly awake = new Map<Animation, number>();
  /** Those that think hard and are owed frames. They take turns between the others' frames, which never wait for all. */
  private readonly behind = new Set<Animation>();
  private sliceIsQueued = false;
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
    this.awake.set(animation, -1);
    this.play(animation, 1);
  }

  remove(animation: Animation): void {
    this.awake.delete(animation);
    this.behind.delete(animation);
    if (this.awake.size > 0) return;
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private schedule(): void {
    // From Node 23 on, a delay below 0 prints a warning, which would land on the screen.
    this.timer = setTimeout(this.onTimer, Math.max(0, Math.ceil(this.due - performance.now())));
  }

  private run(): void {
    if (this.drawing?.() && performance.now() - this.due < MAX_WAIT_MS) {
      this.timer = setTimeout(this.onTimer, 1);
      return;
    }
    // Timers are whole milliseconds and may fire a little early.
    const frames = Math.max(0, 1 + Math.floor((performance.now() + 1 - this.due) / FRAME_MS));
    this.due += frames * FRAME_MS;
    const { timer } = this;
    if (frames > 0) for (const animation of this.awake.keys()) this.owe(animation, frames);
    if (this.behind.size > 0) this.queueSlice();
    // If all stopped and another woke meanwhile, that has set a new timer.
    if (this.timer === timer) this.schedule();
  }

  private owe(animation: Animation, frames: number): void {
    const owed = Math.min((this.awake.get(animation) as number) + Math.min(frames, MAX_CATCH_UP), MAX_CATCH_UP);
    const waits = owed > 0 && this.awake.size > 1 && animation.thinksHard;
    this.awake.set(animation, waits ? owed : 0);
    if (waits) this.behind.add(animation);
    else if (owed > 0) {
      this.behind.delete(animation);
      this.play(animation, owed);
    }
  }

  private queueSlice(): void {
    if (!this.sliceIsQueued) setImmediate(() => this.runSlice());
    this.sliceIsQueued = true;
  }

  private runSlice(): void {
    const end = performance.now() + THINKING_SLICE_MS;
    this.sliceIsQueued = false;
    for (const animation of this.behind) {
      const owed = (this.awake.get(animation) as number) - 1;
      this.awake.set(animation, owed);
      this.behind.delete(animation);
      if (owed > 0) this.behind.add(animation);
      this.play(animation, 1);
      if (performance.now() > end) break;
    }
    if (this.behind.size > 0) this.queueSlice();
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
