import { ASK_IDENTITY, ASK_STATUS } from './modes.ts';

/** A query is due after this many frames or bytes: seldom while all are answered, since each answer costs a read. */
const WHILE_CURRENT = { frames: 12, bytes: 1600 };
const WHILE_WAITING = { frames: 3, bytes: 400 };
/** Enough frames in flight for a round trip of 200 ms. */
const MAX_UNANSWERED = 4;

/**
 * Keeps a slow link from building up lag. A stream's own backpressure shows only after megabytes, so frames end
 * with a status query, and drawing stops while too many of those are unanswered.
 */
export class Pacer {
  /** Some terminals never answer. They are paced by the stream alone. */
  answers = false;
  unanswered = 0;
  roundTrip: number | undefined;
  private frames = Infinity;
  private bytes = 0;
  private recounting = false;

  get blocked(): boolean {
    return this.answers && this.unanswered >= MAX_UNANSWERED;
  }

  /** What to send after a frame of this length. */
  afterFrame(length: number): string {
    this.bytes += length;
    const { frames, bytes } = this.unanswered === 0 ? WHILE_CURRENT : WHILE_WAITING;
    const due = ++this.frames >= frames || this.bytes >= bytes;
    return due && this.unanswered < MAX_UNANSWERED ? this.ask() : '';
  }

  ask(): string {
    this.frames = 0;
    this.bytes = 0;
    this.unanswered++;
    return ASK_STATUS;
  }

  /** For when answers may have been lost. Once this other query is answered, no earlier one will be. */
  recount(): string {
    if (this.recounting) return '';
    this.recounting = true;
    return ASK_IDENTITY;
  }

  get settled(): boolean {
    return this.unanswered === 0 && !this.recounting;
  }

  answered(what: 'status' | 'identity'): void {
    if (what === 'status') {
      this.answers = true;
      this.unanswered = Math.max(0, this.unanswered - 1);
    } else if (this.recounting) {
      this.recounting = false;
      if (this.blocked) this.unanswered = 0;
    }
  }
}
