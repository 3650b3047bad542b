import { TICKS_PER_SECOND } from '../engine/rules.ts';

const FRAME_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the lost time is dropped: a ball that jumps across the field is worse than a pause. */
const MAX_CATCH_UP = 6;

export interface Clockwork {
  /** The clock sleeps, at no cost, while this is false. */
  readonly moving: boolean;
  advance(): void;
  /** Follows each run of advances. */
  present(): void;
  fail(error: unknown): void;
}

/** Calls `advance` 60 times a second on average, however late the timers fire. */
export class FrameClock {
  private due = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly work: Clockwork) {}

  wake(): void {
    if (this.timer || !this.work.moving) return;
    this.due = Math.max(this.due, performance.now());
    this.schedule();
  }

  /** Runs the next frame now, so that a key shows at once. The clock never gets more than that frame ahead. */
  hurry(): void {
    this.wake();
    if (this.timer) this.runUntil(Math.min(this.due, performance.now() + FRAME_MS));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const wait = Math.ceil(this.due - performance.now());
    // Timers are whole milliseconds and may fire a little early.
    this.timer = setTimeout(() => this.runUntil(performance.now() + 1), wait);
  }

  private runUntil(time: number): void {
    try {
      this.due = Math.max(this.due, time - (MAX_CATCH_UP - 1) * FRAME_MS);
      for (; this.due <= time && this.work.moving; this.due += FRAME_MS) this.work.advance();
      this.work.present();
      if (this.work.moving) this.schedule();
      else this.stop();
    } catch (error) {
      this.stop();
      this.work.fail(error);
    }
  }
}
