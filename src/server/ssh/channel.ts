import type { Socket } from 'node:net';
import type { ServerChannel } from 'ssh2';
import type { Look } from '../../gfx/color.ts';
import { plainText } from '../../gfx/text.ts';
import type { Size } from '../../gfx/view.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { RemoteTerminal } from './remote-terminal.ts';

/** What a channel needs from its connection. */
export interface Carrier {
  readonly socket: Socket;
  /** The client's address, as the limits count it. */
  readonly network: string;
  /** When anything last came from the client, by `performance.now`. */
  readonly heardAt: number;
  readonly stalled: boolean;
  log(event: string, detail: string): void;
}

/** Whoever is shown on a channel. */
export interface Occupant {
  presenceChanged(channel: Channel): void;
  /** They have left on purpose. Resolves, once their scores are saved, to a last line for their shell. */
  left(channel: Channel): Promise<string | undefined>;
}

/** Prints a last text, and ends the stream with an exit code. */
export function answer(stream: ServerChannel, text: string, code: number, lineEnd = '\r\n'): void {
  if (!stream.writable) return;
  const lines = text ? text.trimEnd().split('\n') : [];
  (code === 0 ? stream : stream.stderr).write(lines.map((line) => plainText(line, 400) + lineEnd).join(''));
  stream.exit(code);
  stream.end();
}

/** One SSH channel with a terminal at its far end, from its opening until it is given back or lost. */
export class Channel {
  readonly remote: RemoteTerminal;
  closed = false;
  private readonly idleTimer: NodeJS.Timeout;

  constructor(
    readonly carrier: Carrier,
    private readonly stream: ServerChannel,
    window: Size,
    /** What its environment allows. */
    readonly look: Look,
    idleSeconds: number,
    private readonly occupant: Occupant,
  ) {
    this.remote = new RemoteTerminal(carrier.socket, stream, window, look);
    this.idleTimer = setTimeout(
      () => this.finish(`No key was pressed for ${idleSeconds} seconds.`),
      1000 * idleSeconds,
    );
  }

  get terminal(): Terminal {
    return this.remote.terminal;
  }

  get alive(): boolean {
    return !this.closed && !this.carrier.stalled;
  }

  log(event: string, detail: string): void {
    this.carrier.log(event, detail);
  }

  active(): void {
    this.idleTimer.refresh();
  }

  /** The link has stalled, or is heard from again. */
  notePresence(): void {
    if (!this.closed) this.occupant.presenceChanged(this);
  }

  /** Ends the visit, restores the terminal and says why. `ordinary` is for a reason that is no refusal. */
  async finish(reason?: string, ordinary = reason === undefined): Promise<void> {
    if (this.closed) return;
    if (!ordinary) this.log('refused', reason ?? '');
    this.log('left', '');
    this.stop();
    const [exitMessage] = await Promise.all([this.occupant.left(this), this.terminal.close()]);
    answer(this.stream, [exitMessage, reason].filter(Boolean).join('\n'), ordinary ? 0 : 1);
  }

  /** The far end has gone without a word. */
  drop(): void {
    this.terminal.abandon();
    if (this.closed) return;
    this.log('left', 'the link dropped');
    this.stop();
    this.occupant.presenceChanged(this);
  }

  stop(): void {
    this.closed = true;
    clearTimeout(this.idleTimer);
    this.remote.stop();
  }
}
