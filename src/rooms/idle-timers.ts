import type { Member } from './member.ts';

/** How long a player who does nothing can keep others waiting. */
export const IDLE_SECONDS = 30;
export const WARNING_SECONDS = 10;

interface Allowed {
  /** Milliseconds, as of `since`. */
  left: number;
  /** Set while somebody waits. */
  running?: { since: number; timer: NodeJS.Timeout };
  extended?: boolean;
}

/** Adds up, for each player, how long others have waited since that player last did something. */
export class IdleTimers {
  private readonly allowed = new Map<Member, Allowed>();

  constructor(private readonly listener: { warn(member: Member): void; expired(member: Member): void }) {}

  isRunning(member: Member): boolean {
    return this.allowed.get(member)?.running !== undefined;
  }

  /** Of the timer that will run out first. */
  get secondsLeft(): number | undefined {
    const left = [...this.allowed.values()].flatMap(({ left: ms, running }) =>
      running ? ms - (performance.now() - running.since) : [],
    );
    return left.length > 0 ? Math.max(0, Math.ceil(Math.min(...left) / 1000)) : undefined;
  }

  /** Runs the timers of `awaited`, stops those of the other `players`, and forgets everybody else. */
  update(players: readonly Member[], awaited: readonly Member[]): void {
    for (const member of this.allowed.keys()) {
      if (!awaited.includes(member)) this.stop(member);
      if (!players.includes(member)) this.allowed.delete(member);
    }
    for (const member of awaited) if (!this.isRunning(member)) this.run(member);
  }

  reset(member: Member, extended = false): void {
    const wasRunning = this.isRunning(member);
    this.stop(member);
    this.allowed.set(member, { left: 1000 * IDLE_SECONDS, extended });
    if (wasRunning) this.run(member);
  }

  /** A reset that works only once between two real ones. */
  extend(member: Member): void {
    if (this.isRunning(member) && !this.allowed.get(member)?.extended) this.reset(member, true);
  }

  private stop(member: Member): void {
    const allowed = this.allowed.get(member);
    if (!allowed?.running) return;
    clearTimeout(allowed.running.timer);
    allowed.left -= performance.now() - allowed.running.since;
    allowed.running = undefined;
  }

  private run(member: Member): void {
    const allowed = this.allowed.get(member) ?? { left: 1000 * IDLE_SECONDS };
    const untilWarning = allowed.left - 1000 * WARNING_SECONDS;
    const warn = (): void => {
      this.stop(member);
      allowed.left = 1000 * WARNING_SECONDS;
      this.run(member);
      this.listener.warn(member);
    };
    const timer =
      untilWarning > 0
        ? setTimeout(warn, untilWarning)
        : setTimeout(() => this.listener.expired(member), Math.max(0, allowed.left));
    allowed.running = { since: performance.now(), timer };
    this.allowed.set(member, allowed);
  }
}
