const QUIET_MS = 1000;

/**
 * Says when Ctrl-L has the whole screen sent again, which costs as much as many frames. A first press is served at
 * once. Those that follow it closely, as from a held key, are served together when they have stopped.
 */
export class FullRedraw {
  private due = false;
  private askedAgain = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onDue: () => void) {}

  ask(): void {
    this.askedAgain = this.timer !== undefined;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.askedAgain) this.ask();
    }, QUIET_MS);
    if (this.askedAgain) return;
    this.due = true;
    this.onDue();
  }

  /** Whether the frame that is about to be sent should be the whole screen. */
  take(): boolean {
    const { due } = this;
    this.due = false;
    return due;
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.due = false;
  }
}
