import type { Socket } from 'node:net';
import type { ServerChannel } from 'ssh2';
import type { Look } from '../gfx/color.ts';
import type { Size } from '../gfx/view.ts';
import { type Link, Terminal, usableSize } from '../terminal/terminal.ts';
import { MAX_WINDOW } from './limits.ts';
import type { Account } from './load.ts';
import type { RateLimiter } from './rate-limiter.ts';

/** Dragging a window's corner sends many sizes, and each costs a whole screen. */
const RESIZE_MS = 100;

/** What all the channels of one connection share. */
export interface Wire {
  readonly socket: Socket;
  readonly rateLimiter: RateLimiter;
}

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

/** The terminal at the far end of one SSH channel. */
export class RemoteTerminal {
  readonly terminal: Terminal;
  /** Who pays for its frames and keys. It changes when its owner rejoins a match. */
  account: Account | undefined;
  /** Follows each change of size. */
  onResized: (() => void) | undefined;
  private resizeTimer: NodeJS.Timeout | undefined;
  private readonly redraw = (): void => this.terminal.redraw();

  constructor(
    private readonly wire: Wire,
    stream: ServerChannel,
    private window: Size,
    look: Look,
  ) {
    this.terminal = new Terminal(linkTo(stream, wire.socket, this.redraw), this.size, look);
    wire.socket.on('drain', this.redraw);
    stream.on('data', (bytes: Buffer) => wire.rateLimiter.spendTimeOn(() => this.terminal.receive(bytes)));
  }

  /** Whether the window is larger than what is drawn. */
  get clamped(): boolean {
    return this.window.width > MAX_WINDOW.width || this.window.height > MAX_WINDOW.height;
  }

  private get size(): Size {
    return usableSize(this.window.width, this.window.height, MAX_WINDOW);
  }

  resize(window: Size): void {
    this.window = window;
    this.resizeTimer ??= setTimeout(() => {
      this.resizeTimer = undefined;
      this.terminal.reset(this.size);
      this.onResized?.();
    }, RESIZE_MS);
  }

  /** Stops its timers. What the terminal still says is read, so that it can be closed after this. */
  stop(): void {
    clearTimeout(this.resizeTimer);
    this.wire.socket.off('drain', this.redraw);
  }
}
