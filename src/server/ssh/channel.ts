import type { Socket } from 'node:net';
import type { ServerChannel } from 'ssh2';
import type { Look } from '../../gfx/color.ts';
import { plainText } from '../../gfx/text.ts';
import type { Size } from '../../gfx/view.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { RemoteTerminal } from './remote-terminal.ts';

/** What a channel needs from its connection. */
export interface ConnectionInfo {
  readonly socket: Socket;
  /** The client's address, as the limits count it. */
  readonly network: string;
  /** When anything last came from the client, by `performance.now`. */
  readonly heardAt: number;
  readonly silent: boolean;
  log(event: string, detail: string): void;
}

/** Hears what becomes of a channel. */
export interface ChannelListener {
  presenceChanged(channel: Channel): void;
  /** Its visitor has left on purpose. Resolves, once their scores are saved, to a last line for their shell. */
  left(channel: Channel): Promise<string | undefined>;
}

/** Prints a last text, and ends the stream with an exit code. */
export function printAndExit(stream: ServerChannel, text: string, code: number, lineEnd = '\r\n'): void {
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
    readonly connection: ConnectionInfo,
    private readonly stream: ServerChannel,
    window: Size,
    /** What its environment allows. */
    readonly look: Look,
    idleSeconds: number,
    private readonly listener: ChannelListener,
  ) {
    this.remote = new RemoteTerminal(connection.socket, stream, window, look);
    this.idleTimer = setTimeout(
      () => this.finish(`No key was pressed for ${idleSeconds} seconds.`),
      1000 * idleSeconds,
    );
  }

  get terminal(): Terminal {
    return this.remote.terminal;
  }

  get alive(): boolean {
    return !this.closed && !this.connection.silent;
  }

  log(event: string, detail: string): void {
    this.connection.log(event, detail);
  }

  resetIdleTimer(): void {
    this.idleTimer.refresh();
  }

  /** The link has gone silent, or is heard from again. */
  notePresence(): void {
    if (!this.closed) this.listener.presenceChanged(this);
  }

  /** Ends the visit, restores the terminal and says why. A refusal is logged, and exits with 1. */
  async finish(reason?: string, refused = reason !== undefined): Promise<void> {
    if (this.closed) return;
    if (refused) this.log('refused', reason ?? '');
    this.log('left', '');
    this.stop();
    const [exitMessage] = await Promise.all([this.listener.left(this), this.terminal.close()]);
    printAndExit(this.stream, [exitMessage, reason].filter(Boolean).join('\n'), refused ? 1 : 0);
  }

  /** The far end has gone without a word. */
  drop(): void {
    this.terminal.abandon();
    if (this.closed) return;
    this.log('left', 'the link dropped');
    this.stop();
    this.listener.presenceChanged(this);
  }

  stop(): void {
    this.closed = true;
    clearTimeout(this.idleTimer);
    this.remote.stop();
  }
}
