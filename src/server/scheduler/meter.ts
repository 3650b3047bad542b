/** Work that takes longer than this in one piece is a stall: it can make everybody's frame late. */
export const STALL_MS = 6;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Times pieces of work, in milliseconds. One that happens inside another counts once, for the inner one. */
export class Meter {
  private total = 0;
  private cpu = 0;
  private cpuReadAt = -Infinity;

  constructor(private readonly onWork: (ms: number) => void) {}

  /** Returns a mark for `since`. */
  start(): number {
    const now = performance.now();
    // Reading the CPU time takes as long as a frame does, so it is read just often enough to check a stall.
    if (now - this.cpuReadAt > STALL_MS) [this.cpu, this.cpuReadAt] = [cpuMs(), now];
    return now - this.total;
  }

  since(mark: number): number {
    const passed = performance.now() - this.total - mark;
    this.total += passed;
    this.onWork(passed);
    // It is no visitor's fault if the process was stopped, or had to wait for a core.
    return passed > STALL_MS ? Math.min(passed, cpuMs() - this.cpu) : passed;
  }
}
