import type { Socket } from 'node:net';
import type { ServerChannel } from 'ssh2';
import type { Look } from '../../gfx/color.ts';
import type { Size } from '../../gfx/view.ts';
import type { TerminalInput } from '../../terminal/input.ts';
import { type Link, type Role, type Scheduler, Terminal, usableSize } from '../../terminal/terminal.ts';
import { MAX_WINDOW } from '../limits.ts';
import { type Account, SLICE_MS, type Task } from '../scheduler/scheduler.ts';
import { TokenBucket } from '../scheduler/token-bucket.ts';

/** Dragging a window's corner sends many sizes, and each costs a whole screen. */
const RESIZE_MS = 100;
/** Keys are dropped past this rate, which no hand reaches, and while `capacity` of them wait for their turn. */
const KEYS = { perSecond: 1000, capacity: 1000 };

/** Input is decoded at once up to this length. The rest of a long write waits for the account's turns. */
const READ_BYTES = 1024;

function linkTo(stream: ServerChannel, socket: Socket, onDrain: () => void): Link {
  let waited = false;
  const written = (): void => {
    if (waited) onDrain();
  };
  return {
    write: (text) => {
      // With some ciphers ssh2 writes a packet in pieces, and each would be a system call.
      socket.cork();
      if (stream.writable) stream.write(text, written);
      socket.uncork();
    },
    get congested(): boolean {
      waited = stream.writableLength > 0;
      return waited || socket.writableNeedDrain;
    },
  };
}

/** The terminal at the far end of one SSH channel. Its keys, changes of size and frames wait for its account's turns. */
export class RemoteTerminal implements Task, Scheduler {
  readonly terminal: Terminal;
  /** Who pays for its frames and keys. It changes when its owner rejoins a match. */
  account: Account | undefined;
  /** Follows each change of size. */
  onResized: (() => void) | undefined;
  /** As of its last frame. The first is not kept waiting. */
  role: Role = 'playing';
  private resizeTimer: NodeJS.Timeout | undefined;
  private resized = false;
  private stopped = false;
  private readonly keys: TerminalInput[] = [];
  private readonly keyRate = new TokenBucket(KEYS);
  private turnEnds = 0;
  /** Set while a frame is sure to follow. */
  private obeying = false;
  private readonly readOn: Task = {
    run: () => {
      const { stream } = this;
      stream.read(Math.min(READ_BYTES, stream.readableLength));
      if (stream.readableLength > 0 && this.account) this.account.enqueue(this.readOn);
      else stream.resume();
    },
  };
  private readonly redraw = (): void => this.terminal.redraw();

  constructor(
    private readonly socket: Socket,
    private readonly stream: ServerChannel,
    private window: Size,
    look: Look,
  ) {
    this.terminal = new Terminal(linkTo(stream, socket, this.redraw), this.size, look, this);
    socket.on('drain', this.redraw);
    stream.on('data', (bytes: Buffer) => this.receive(bytes));
  }

  /** Whether the window is larger than what is drawn. */
  get clamped(): boolean {
    return this.window.width > MAX_WINDOW.width || this.window.height > MAX_WINDOW.height;
  }

  get hasTime(): boolean {
    return performance.now() < this.turnEnds;
  }

  private get size(): Size {
    return usableSize(this.window.width, this.window.height, MAX_WINDOW);
  }

  resize(window: Size): void {
    this.window = window;
    this.resizeTimer ??= setTimeout(() => {
      this.resizeTimer = undefined;
      this.resized = true;
      this.askForFrame();
    }, RESIZE_MS);
  }

  askForFrame(): void {
    if (!this.obeying) this.account?.enqueue(this);
  }

  take(input: TerminalInput): void {
    if (this.keyRate.overdrawn || this.keys.length >= KEYS.capacity) return;
    this.keyRate.spend(1);
    this.keys.push(input.type === 'key' ? { ...input, arrivedAt: performance.now() } : input);
    this.account?.prioritise(this);
  }

  run(): void {
    const { terminal, keys } = this;
    this.turnEnds = performance.now() + SLICE_MS;
    this.obeying = true;
    if (this.resized) {
      this.resized = false;
      terminal.reset(this.size);
      this.onResized?.();
    }
    while (keys.length > 0) {
      terminal.deliver(keys.shift() as TerminalInput);
      if (!this.hasTime) break;
    }
    this.obeying = false;
    terminal.paint();
    this.role = terminal.user?.role ?? 'browsing';
    if (keys.length > 0) this.askForFrame();
  }

  /** Stops its timers. What the terminal still says is read, so that it can be closed after this. */
  stop(): void {
    clearTimeout(this.resizeTimer);
    this.resized = false;
    this.keys.length = 0;
    this.socket.off('drain', this.redraw);
    this.stopped = true;
    this.stream.resume();
  }

  private receive(bytes: Buffer): void {
    const { account, stream } = this;
    if (bytes.length > READ_BYTES && account && !this.stopped) {
      stream.pause().unshift(bytes);
      account.enqueue(this.readOn);
    } else this.terminal.receive(bytes);
  }
}
