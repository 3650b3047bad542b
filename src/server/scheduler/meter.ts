/** Work that takes longer than this in one piece can make everybody's frame late. */
export const STALL_MS = 6;
/** To read the CPU time takes as long as a frame does, so it is seldom done. */
const CPU_SAMPLE_MS = 8;
const DOUBT_MS = 2;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Times pieces of work. One that happens inside another counts once, for the inner one. */
export class Meter {
  /** All the time that has been counted. */
  counted = 0;
  private cpu = 0;
  private cpuAsOf = -Infinity;

  /** Returns a mark for `since`. */
  start(): number {
    const now = performance.now();
    if (now - this.cpuAsOf > CPU_SAMPLE_MS) [this.cpu, this.cpuAsOf] = [cpuMs(), now];
    return now - this.counted;
  }

  /** In milliseconds. */
  since(mark: number): number {
    const passed = performance.now() - this.counted - mark;
    this.counted += passed;
    // It is no visitor's fault if the process was stopped, or had to wait for a core.
    return passed > DOUBT_MS ? Math.min(passed, cpuMs() - this.cpu) : passed;
  }
}
