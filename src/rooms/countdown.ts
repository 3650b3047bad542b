/** A timer that can say how long it has left. */
export class Countdown {
  private readonly endsAt: number;
  private readonly timer: NodeJS.Timeout;

  constructor(seconds: number, expired: () => void) {
    this.endsAt = performance.now() + 1000 * seconds;
    this.timer = setTimeout(expired, 1000 * seconds);
  }

  get secondsLeft(): number {
    return Math.max(0, Math.ceil((this.endsAt - performance.now()) / 1000));
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
