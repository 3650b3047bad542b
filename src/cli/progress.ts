import { ownLook } from '../terminal/local.ts';

const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 16;
/** A forecast waits for so many results and for the workers to have started, but only so long. */
const FORECAST = { results: 30, leastMs: 1000, mostMs: 5000 };

function timeText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} hours`;
}

/** A bar on standard error, if that is a terminal and the run turns out to be long. */
export class ProgressLine {
  private readonly start = performance.now();
  private due = this.start + QUIET_MS;
  private shown = false;

  /** `forecastText` makes a line of the time that the whole will take. */
  constructor(private forecastText?: (time: string) => string) {}

  /** Says that line once, whether or not there is a terminal. */
  forecast(done: number, total: number): void {
    const ms = performance.now() - this.start;
    const isDue = done === total || ms >= (done >= FORECAST.results ? FORECAST.leastMs : FORECAST.mostMs);
    if (!this.forecastText || !isDue) return;
    this.clear();
    process.stderr.write(`${this.forecastText(timeText((ms * total) / done))}\n`);
    this.forecastText = undefined;
  }

  show(done: number, total: number, unit: string, more = ''): void {
    const now = performance.now();
    if (!process.stderr.isTTY || now < this.due) return;
    this.due = now + REDRAW_MS;
    this.shown = true;
    const [full, empty] = ownLook().ascii ? '#-' : '█░';
    const bar = full.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, empty);
    const left = timeText(((now - this.start) * (total - done)) / done);
    const line = `${bar} ${done}/${total} ${unit}, ${left} left ${more}`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  clear(): void {
    if (this.shown) process.stderr.write('\r\x1b[K');
  }
}
