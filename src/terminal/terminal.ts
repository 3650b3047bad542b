// A Terminal is one person's window, at this machine (local.ts) or at the far end of a link. Bytes that come in go
// through the decoder, and leave it as keys and reports. A frame of cells goes out through the encoder, which sends
// only what changed, and images.ts. The pacer drops frames when the link falls behind.

import { Cells } from '../gfx/cells.ts';
import type { Look } from '../gfx/color.ts';
import type { Size } from '../gfx/view.ts';
import { Decoder } from './decoder.ts';
import { Encoder } from './encoder.ts';
import { FullRedraw } from './full-redraw.ts';
import { Images } from './images.ts';
import type { Decoded, TerminalInput, TerminalReport } from './input.ts';
import {
  BEGIN_FRAME,
  END_FRAME,
  END_STRING,
  RETAKE,
  RETURN_INPUT,
  RETURN_SCREEN,
  TAKE_INPUT,
  TAKE_SCREEN,
} from './modes.ts';
import { Pacer } from './pacer.ts';
import { GraphicsProbe } from './probe.ts';

/** The way to a terminal: this process's own, or the far end of a connection. */
export interface Link {
  write(text: string): void;
  /** Whether earlier writes still wait to leave. Call `Terminal.redraw` when they have. */
  readonly congested: boolean;
}

/** Says when a terminal's work is done, for a host that has many. Without one, all is done at once. */
export interface Scheduler {
  /** It calls `Terminal.paint` when there is time. */
  askForFrame(): void;
  /** The same, with `Terminal.deliver`. */
  take(input: TerminalInput): void;
  /** Whether the present turn may go on. */
  readonly hasTime: boolean;
}

export interface ScreenRecorder {
  output(text: string): void;
  resize(size: Size): void;
}

/** What a person is doing, which says how much their frames matter. */
export type Role = 'browsing' | 'watching' | 'playing';

export interface TerminalUser {
  readonly role: Role;
  /** `cells` still holds the last frame. */
  draw(cells: Cells): void;
  input(input: TerminalInput): void;
  /** Its size has changed, or more is known of what it can show. */
  resized(): void;
  failed(error: unknown): void;
}

const RECOUNT_AFTER_MS = 2000;
/** How long closing waits for answers: from a terminal that has given some, and from one that has not yet. */
const CLOSE_WAIT_MS = { answering: 3000, silent: 300 };

/** A terminal that does not know its size reports 0x0. */
export function usableSize(columns: number, rows: number, max: Size): Size {
  return { width: Math.min(columns || 80, max.width), height: Math.min(rows || 24, max.height) };
}

/** One person's terminal: its modes, its keys and its frames. */
export class Terminal {
  /** The protocol by which it reports key releases, once it has shown one. */
  keyboard: 'kitty' | 'win32' | undefined;
  user: TerminalUser | undefined;
  recorder: ScreenRecorder | undefined;
  readonly probe = new GraphicsProbe();
  /** Made on first use, since several keys in a row may each reset the terminal. */
  private lazyEncoder: Encoder | undefined;
  private readonly images = new Images();
  private readonly decoder = new Decoder();
  private readonly pacer = new Pacer();
  private readonly fullRedraw = new FullRedraw(() => this.redraw());
  private lastKeyDown = '';
  private isOpen = false;
  private stale = false;
  private paintQueued = false;
  /** The cells hold a frame whose pictures are still being made. */
  private unfinished = false;
  private decoderTimer: NodeJS.Timeout | undefined;
  private recountTimer: NodeJS.Timeout | undefined;
  private onSettled: (() => void) | undefined;
  private readonly hasTime = (): boolean => this.scheduler?.hasTime ?? true;
  private readonly paintNow = (): void => this.sendFrame();
  /** Draws and sends a frame, if the link has room. */
  readonly paint = (): void => this.guarded(this.paintNow);

  constructor(
    private readonly link: Link,
    public size: Size,
    public look: Look,
    private readonly scheduler?: Scheduler,
  ) {}

  private get encoder(): Encoder {
    this.lazyEncoder ??= new Encoder(new Cells(this.size.width, this.size.height, this.look));
    return this.lazyEncoder;
  }

  /** The last frame. */
  get cells(): Cells {
    return this.encoder.cells;
  }

  get answersQueries(): boolean {
    return this.pacer.answers;
  }

  /** In milliseconds, once the terminal has answered a query. */
  get roundTrip(): number | undefined {
    return this.pacer.roundTrip;
  }

  /** Whether frames are being dropped. */
  get isBehind(): boolean {
    return this.pacer.blocked || this.link.congested;
  }

  open(): void {
    this.isOpen = true;
    this.link.write(TAKE_SCREEN + TAKE_INPUT + this.probe.ask());
    this.recorder?.output(TAKE_SCREEN);
    this.redraw();
  }

  /** Restores every mode, then reads until the terminal has nothing more to say, so that none of it reaches a shell. */
  async close(): Promise<void> {
    if (!this.isOpen) return;
    this.probe.interrupt();
    this.link.write(this.images.clear() + RETURN_INPUT + RETURN_SCREEN + this.pacer.ask());
    this.abandon();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.pacer.answers ? CLOSE_WAIT_MS.answering : CLOSE_WAIT_MS.silent);
      this.onSettled = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    this.onSettled = undefined;
  }

  /** Stops all work, for when there is no terminal left to restore. */
  abandon(): void {
    this.isOpen = false;
    this.lastKeyDown = '';
    this.fullRedraw.cancel();
    clearTimeout(this.decoderTimer);
    clearTimeout(this.recountTimer);
    this.recountTimer = undefined;
    this.onSettled?.();
  }

  /** Starts afresh, at a new size or with a new look. */
  reset(size: Size, look: Look = this.look): void {
    if (size.width !== this.size.width || size.height !== this.size.height) this.recorder?.resize(size);
    // A new look follows the answer about the cell's size, and must not ask again.
    this.send(this.images.clear() + (look === this.look ? this.probe.ask() : ''));
    this.size = size;
    this.look = look;
    this.unfinished = false;
    this.lazyEncoder = undefined;
    this.guarded(() => this.user?.resized());
    this.redraw();
  }

  receive(bytes: Buffer): void {
    clearTimeout(this.decoderTimer);
    this.dispatch(this.decoder.feed(bytes));
    const { timeoutMs } = this.decoder;
    if (timeoutMs && this.isOpen) this.decoderTimer = setTimeout(() => this.dispatch(this.decoder.flush()), timeoutMs);
  }

  /** Puts text on the clipboard by OSC 52. No terminal says whether it has obeyed. */
  copy(text: string): void {
    this.send(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  ring(): void {
    if (this.isOpen && !this.isBehind) this.link.write('\x07');
  }

  /** Asks for a frame. Many requests give one frame, and a slow link gets only the newest. */
  redraw(): void {
    this.stale = true;
    if (this.scheduler) this.scheduler.askForFrame();
    else if (!this.paintQueued) this.paintSoon();
  }

  deliver(input: TerminalInput): void {
    if (!this.isOpen) return;
    // No screen gets Ctrl-L, so it works on all of them, and is never taken for an answer.
    if (input.type !== 'key' || input.name !== 'ctrl-l') this.guarded(() => this.user?.input(input));
    else if (input.action === 'press') this.fullRedraw.ask();
  }

  /** Forgets what the terminal shows and holds, and returns the commands that make it ready for a whole frame. */
  protected retake(): string {
    this.lazyEncoder = new Encoder(this.cells);
    return RETAKE + this.images.clear();
  }

  private paintSoon(): void {
    this.paintQueued = true;
    // A promise is cheaper than queueMicrotask, which tracks async context.
    Promise.resolve().then(this.paint);
  }

  private sendFrame(): void {
    this.paintQueued = false;
    if (!this.isOpen || !this.user || this.link.congested) return;
    if (this.pacer.blocked) {
      this.recountTimer ??= setTimeout(() => this.link.write(this.pacer.recount()), RECOUNT_AFTER_MS);
      return;
    }
    clearTimeout(this.recountTimer);
    this.recountTimer = undefined;
    const resumed = this.unfinished;
    this.stale = false;
    if (!resumed) this.user.draw(this.cells);
    this.unfinished = !this.images.prepare(this.cells, this.hasTime);
    // A frame that took several turns is out of date by now.
    if (resumed || this.unfinished) this.redraw();
    if (this.unfinished) return;
    const start = this.fullRedraw.take() ? END_STRING + BEGIN_FRAME + this.retake() : BEGIN_FRAME;
    const changes = this.encoder.encode() + this.images.update(this.cells);
    if (!changes) return;
    this.link.write(start + changes + END_FRAME + this.pacer.afterFrame(changes.length));
    this.recorder?.output(changes);
  }

  private dispatch(decoded: readonly Decoded[]): void {
    this.guarded(() => {
      for (const item of decoded) {
        if (item.type === 'report') this.note(item);
        else if (!this.isOpen) continue;
        else if (this.scheduler) this.scheduler.take(this.withRepeats(item));
        else this.deliver(this.withRepeats(item));
      }
    });
    if (this.pacer.settled) this.onSettled?.();
    if (this.stale) this.redraw();
  }

  /** A screen may show what is known of the terminal, so a report that changes that asks for a frame. */
  private note(report: TerminalReport): void {
    const { what } = report;
    const { probe } = this;
    const [wasAsking, cellSize] = [probe.asking, probe.cellSize];
    if (this.isOpen) this.send(probe.note(report));
    if (probe.asking !== wasAsking || probe.cellSize !== cellSize) this.user?.resized();
    if (what === 'kitty' || what === 'win32') {
      this.stale ||= this.keyboard !== what;
      this.keyboard = what;
    } else if (what === 'status' || what === 'identity') {
      this.stale ||= what === 'status' && !this.pacer.answers;
      this.pacer.answered(what);
    }
  }

  /** win32-input-mode reports a repeat as one more press. */
  private withRepeats(input: TerminalInput): TerminalInput {
    if (input.type === 'focus') this.lastKeyDown = '';
    if (input.type !== 'key' || this.keyboard !== 'win32') return input;
    const repeats = input.action === 'press' && input.name === this.lastKeyDown;
    this.lastKeyDown = input.action === 'press' ? input.name : '';
    return repeats ? { ...input, action: 'repeat' } : input;
  }

  private send(text: string): void {
    if (text && this.isOpen) this.link.write(text);
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.user?.failed(error);
    }
  }
}
