import { ASK_IDENTITY, ASK_STATUS } from './modes.ts';

/** A query is due after this many frames or bytes: seldom while all are answered, since each answer costs a read. */
const WHILE_CURRENT = { frames: 12, bytes: 1600 };
const WHILE_WAITING = { frames: 3, bytes: 400 };
const MAX_UNANSWERED = 4;
/** The round trip is the quickest of this many answers: a queue or a busy moment can only make one later. */
const RECENT_ANSWERS = 12;
/** An answer that takes this many times as long as the quickest ever has stood in a queue. */
const QUEUED = 1.5;
/** In milliseconds. The spacing changes by one step in each round trip, and `most` suits a trip of 400 ms. */
const SPACING = { step: 20, most: 150 };
/** After a link has filled up, its spacing does not grow for this long. */
const FULL_MS = 10_000;

/**
 * Keeps a slow link from building up lag. A stream's own backpressure shows only after megabytes, so frames end
 * with a status query, and drawing stops while too many of those are unanswered.
 */
export class Pacer {
  /** Some terminals never answer. They are paced by the stream alone. */
  answers = false;
  /** In milliseconds. */
  roundTrip: number | undefined;
  /** When each unanswered query was sent. */
  private asked: number[] = [];
  private readonly delays: number[] = [];
  private quickest = Infinity;
  /** The least time between queries in flight. A link that is long, and not full, gets room for more frames. */
  private spacing = 0;
  private spacedAt = -Infinity;
  private fullUntil = -Infinity;
  private frames = Infinity;
  private bytes = 0;
  private recounting = false;

  get blocked(): boolean {
    return this.answers && this.asked.length >= MAX_UNANSWERED;
  }

  /** What to send after a frame of this length. */
  afterFrame(length: number): string {
    this.bytes += length;
    const last = this.asked.at(-1);
    const { frames, bytes } = last === undefined ? WHILE_CURRENT : WHILE_WAITING;
    const due = ++this.frames >= frames || this.bytes >= bytes;
    if (!due || this.asked.length >= MAX_UNANSWERED) return '';
    return last === undefined || performance.now() - last >= this.spacing ? this.ask() : '';
  }

  ask(): string {
    this.frames = 0;
    this.bytes = 0;
    this.asked.push(performance.now());
    return ASK_STATUS;
  }

  /** For when answers may have been lost. Once this other query is answered, no earlier one will be. */
  recount(): string {
    if (this.recounting) return '';
    this.recounting = true;
    return ASK_IDENTITY;
  }

  get settled(): boolean {
    return this.asked.length === 0 && !this.recounting;
  }

  answered(what: 'status' | 'identity'): void {
    if (what === 'status') {
      this.answers = true;
      const sent = this.asked.shift();
      if (sent !== undefined) this.measure(sent, performance.now());
    } else if (this.recounting) {
      this.recounting = false;
      if (this.blocked) this.asked = [];
    }
  }

  private measure(sent: number, now: number): void {
    const delay = now - sent;
    const { delays } = this;
    if (delays.push(delay) > RECENT_ANSWERS) delays.shift();
    // The first few may all have waited behind the first frame, which is the whole screen.
    if (delays.length > MAX_UNANSWERED) this.roundTrip = Math.min(...delays);
    this.quickest = Math.min(this.quickest, delay);
    // Only a query sent since the last step shows what that step did.
    if (sent < this.spacedAt) return;
    this.spacedAt = now;
    if (delay > QUEUED * this.quickest) {
      if (this.spacing > SPACING.step) this.fullUntil = now + FULL_MS;
      this.spacing = Math.max(0, this.spacing - SPACING.step);
    } else if (now >= this.fullUntil)
      this.spacing = Math.min(this.spacing + SPACING.step, this.quickest / 2, SPACING.most);
  }
}
