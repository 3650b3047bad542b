import { ownLook } from '../terminal/local.ts';

const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 16;

/** A bar on standard error, if that is a terminal and the run turns out to be long. */
export class Progress {
  private readonly start = performance.now();
  private due = this.start + QUIET_MS;
  private shown = false;

  show(done: number, total: number, unit: string, more = ''): void {
    const now = performance.now();
    if (!process.stderr.isTTY || now < this.due) return;
    this.due = now + REDRAW_MS;
    this.shown = true;
    const [full, empty] = ownLook().ascii ? '#-' : '█░';
    const bar = full.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, empty);
    const seconds = Math.ceil(((now - this.start) * (total - done)) / done / 1000);
    const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    const line = `${bar} ${done}/${total} ${unit}, ${left} left ${more}`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (this.shown) process.stderr.write('\r\x1b[K');
  }
}
