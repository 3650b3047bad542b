import type { Look } from '../gfx/color.ts';
import type { Size } from '../gfx/view.ts';
import { detectLook } from './look.ts';
import { Terminal, usableSize } from './terminal.ts';

/** A larger window is used only this far: the cost of a frame grows with its area. */
const MAX_SIZE: Size = { width: 500, height: 200 };

/** Windows has Unicode without a locale to say so. */
export function ownLook(): Look {
  return detectLook(process.env, process.platform === 'win32');
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true && process.env.TERM !== 'dumb';
}

function windowSize(): Size {
  return usableSize(process.stdout.columns, process.stdout.rows, MAX_SIZE);
}

interface TtyInternals {
  _handle: { setBlocking(blocking: boolean): void };
  _refreshSize(): void;
}

/** The terminal that this process runs in. */
export class LocalTerminal extends Terminal {
  private readonly stdout = process.stdout as unknown as TtyInternals;

  constructor(look: Look) {
    const { stdin, stdout } = process;
    const link = {
      write: (text: string): void => {
        stdout.write(text);
        if (stdout.writableLength > 0) stdout.write('', () => this.redraw());
      },
      get congested(): boolean {
        return stdout.writableLength > 0;
      },
    };
    super(link, windowSize(), look);
    stdin.on('data', (bytes: Buffer) => this.receive(bytes)).pause();
    stdout.on('resize', () => this.reset(windowSize()));
  }

  override open(): void {
    process.stdin.setRawMode(true).resume();
    // Node writes to a terminal synchronously, so a stalled one would stop the game.
    if (process.platform !== 'win32') this.stdout._handle.setBlocking(false);
    super.open();
  }

  override async close(): Promise<void> {
    await super.close();
    await new Promise((resolve) => {
      process.stdout.write('', resolve);
      setTimeout(resolve, 3000).unref();
    });
    this.stdout._handle.setBlocking(true);
    process.stdin.setRawMode(false).pause();
  }

  protected override retake(): string {
    // Node does nothing when asked for the mode that it believes to be set.
    process.stdin.setRawMode(false).setRawMode(true);
    return super.retake();
  }

  /** Takes the terminal back after a shell has had it, perhaps at another size. */
  reopen(): void {
    this.stdout._refreshSize();
    this.reset(windowSize());
    this.open();
  }
}
