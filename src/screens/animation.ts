import type { Animation } from '../live/clock.ts';
import type { Session } from './session.ts';

/** Something on one person's screen that moves with the clock, but is no live match. */
export abstract class ScreenAnimation implements Animation {
  constructor(protected readonly session: Session) {}

  abstract get moving(): boolean;
  abstract advance(): void;

  present(): void {
    this.session.terminal.redraw();
  }

  fail(error: unknown): void {
    this.session.failed(error);
  }

  close(): void {
    this.session.host.runtime.clock.remove(this);
  }

  protected wake(): void {
    this.session.host.runtime.clock.wake(this);
  }
}
