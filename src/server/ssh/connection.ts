import { createReadStream } from 'node:fs';
import type { Socket } from 'node:net';
import type { AuthContext, Connection as Client, ServerChannel, Session as SshSession } from 'ssh2';
import { Failure, messageOf, UsageError } from '../../base/errors.ts';
import { plainText } from '../../gfx/text.ts';
import type { Size } from '../../gfx/view.ts';
import { detectLook } from '../../terminal/look.ts';
import type { RemoteRequest, ServerContext } from '../context.ts';
import { MAX_CHANNELS, MAX_REFUSALS } from '../limits.ts';
import { ratedReplayPath } from '../rated-replays.ts';
import { TokenBucket } from '../scheduler/token-bucket.ts';
import type { Router } from '../visitors/router.ts';
import { networkOf } from './address.ts';
import { authenticate, type Login, loginName } from './auth.ts';
import { Channel, type ConnectionInfo, printAndExit } from './channel.ts';
import { standingsJson, standingsText } from './standings.ts';

const LOOK_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];
const MAX_VARIABLE = 64;
/** From our goodbye until the socket is cut, if the client does not close it. */
const HANG_UP_MS = 1000;
/** After this long without an answer to the keepalives, a client's matches treat it as away. */
const SILENCE_MS = 3000;
const INPUT_BYTES = { perSecond: 32_000, capacity: 128_000 };
/** Each read may cause a frame, however short it is, so it counts as this much longer. */
const BYTES_PER_READ = 100;

/** What a client has said about one of its sessions. */
interface Window {
  size?: Size;
  env: Record<string, string>;
  channel?: Channel;
}

/** One client, from its first byte to its last. Whatever goes wrong here ends here. */
export class Connection implements ConnectionInfo {
  readonly network: string;
  private readonly address: string;
  readonly closed: Promise<void>;
  heardAt = 0;
  silent = false;
  private readonly channels = new Set<Channel>();
  private readonly inputRate = new TokenBucket(INPUT_BYTES);
  private name = '';
  private login: Login | undefined;
  private client: Client | undefined;
  /** Runs while no game is open. */
  private closeTimer: NodeJS.Timeout | undefined;
  private readonly silenceTimer = setTimeout(() => this.setSilent(true), SILENCE_MS);
  private sessions = 0;
  private refusals = 0;
  private closing = false;

  constructor(
    private readonly context: ServerContext,
    private readonly router: Router,
    readonly socket: Socket,
    /** Why one more client from an address would be too many, if it would. */
    private readonly reasonToRefuse: (address: string) => string | undefined,
  ) {
    this.address = socket.remoteAddress ?? 'unknown';
    this.network = networkOf(this.address);
    this.startLoginTimer();
    this.closed = new Promise((resolve) => socket.once('close', () => resolve(this.onClose())));
    socket.setNoDelay(true);
    socket.on('data', ({ length }: Buffer) => {
      this.heardAt = performance.now();
      this.silenceTimer.refresh();
      if (this.silent) this.setSilent(false);
      this.inputRate.spend(length + BYTES_PER_READ);
      if (this.inputRate.overdrawn) this.disconnect('That is more input than a player sends.');
    });
  }

  /** What it counts as against the limits: one client for each game. */
  get clients(): number {
    return Math.max(1, this.channels.size);
  }

  attach(client: Client): void {
    this.client = client;
    client.on('error', () => this.socket.destroy());
    client.on('authentication', (attempt) => this.logIn(attempt));
    client.on('session', (accept, reject) => {
      if (this.sessions < MAX_CHANNELS && !this.closing) this.serve(accept());
      else this.deny(`more than ${MAX_CHANNELS} channels`, reject);
    });
    client.on('tcpip', (_, reject) => this.deny('forwarding', reject));
    client.on('openssh.streamlocal', (_, reject) => this.deny('forwarding', reject));
    client.on('request', (_, reject) => this.deny('forwarding', reject));
  }

  log(event: string, detail: string): void {
    this.context.log(
      `${event} ${this.name && `${this.name}@`}${this.address}${detail && `: ${plainText(detail.replaceAll('\n', ' '), 400)}`}`,
    );
  }

  /** Restores the client's terminals, says why, and hangs up. A refusal is logged. */
  async disconnect(reason: string, refused = true): Promise<void> {
    if (this.closing) return;
    this.closing = true;
    const { socket } = this;
    const channels = [...this.channels];
    if (refused && channels.length === 0) this.log('refused', reason);
    clearTimeout(this.closeTimer);
    await Promise.all(channels.map((channel) => channel.finish(reason, refused)));
    if (socket.destroyed) return;
    this.closeTimer = setTimeout(() => socket.destroy(), HANG_UP_MS);
    if (channels.length > 0) return;
    if (this.client) this.client.end();
    else socket.destroy();
  }

  private startLoginTimer(): void {
    const { loginTimeout } = this.context.limits;
    const reason = `Logging in took more than ${loginTimeout} seconds.`;
    this.closeTimer = setTimeout(() => this.disconnect(reason), 1000 * loginTimeout);
  }

  private setSilent(silent: boolean): void {
    this.silent = silent;
    for (const channel of this.channels) channel.notePresence();
  }

  private onClose(): void {
    if (this.name && !this.login && !this.closing)
      this.log(
        'refused',
        this.context.authPolicy === 'anyone' ? 'no key, and BatchMode or the like' : 'no authorized key',
      );
    this.closing = true;
    clearTimeout(this.closeTimer);
    clearTimeout(this.silenceTimer);
    for (const channel of this.channels) channel.drop();
  }

  private deny(what: string, reject?: () => void): void {
    reject?.();
    if (++this.refusals <= MAX_REFUSALS) this.log('refused', what);
    else this.disconnect('Too many requests were refused.');
  }

  private logIn(attempt: AuthContext): void {
    this.name = loginName(attempt);
    this.login = authenticate(attempt, this.context.authPolicy);
  }

  private serve(session: SshSession): void {
    const window: Window = { env: {} };
    const start = (stream: ServerChannel, command: string): void => {
      stream.on('error', () => this.socket.destroy());
      // A session is not over until all that was sent to it has been read.
      stream.resume();
      this.start(stream, command, window);
    };
    this.sessions++;
    session.on('close', () => {
      this.sessions--;
      if (window.channel) this.release(window.channel);
    });
    // `accept` is missing when the client wants no reply.
    session.on('pty', (accept, _, info) => {
      window.env.TERM = String((info as { term?: string }).term).slice(0, MAX_VARIABLE);
      window.size = { width: info.cols, height: info.rows };
      accept?.();
    });
    session.on('env', (accept, _, { key, val }) => {
      if (LOOK_VARIABLES.includes(key)) window.env[key] = val.slice(0, MAX_VARIABLE);
      accept?.();
    });
    session.on('window-change', (accept, _, { cols, rows }) => {
      window.size &&= { width: cols, height: rows };
      if (window.size && window.channel?.closed === false) window.channel.remote.resize(window.size);
      accept?.();
    });
    session.on('shell', (accept) => start(accept(), ''));
    session.on('exec', (accept, _, { command }) => start(accept(), command));
    session.on('subsystem', (_, reject, { name }) => this.deny(`the subsystem ${name}`, reject));
    session.on('x11', (_, reject) => this.deny('X11 forwarding', reject));
    session.on('auth-agent', (_, reject) => this.deny('agent forwarding', reject));
  }

  private release(channel: Channel): void {
    channel.drop();
    if (this.channels.delete(channel) && this.channels.size === 0 && !this.closing) this.startLoginTimer();
  }

  private start(stream: ServerChannel, command: string, window: Window): void {
    try {
      const request = this.context.readCommand(command);
      if (typeof request === 'string') printAndExit(stream, request, 0);
      else if (request.replay !== undefined) this.send(stream, ratedReplayPath(this.context, request.replay));
      else if (request.ladder) printAndExit(stream, this.standings(request.ladder), 0, window.size ? '\r\n' : '\n');
      else {
        window.channel = this.open(stream, request, window);
        this.log('arrived', command || 'the lobby');
      }
    } catch (error) {
      this.deny(messageOf(error));
      const message = error instanceof Failure ? error.message : 'Something broke on the server.';
      printAndExit(stream, message, error instanceof UsageError ? 2 : 1);
    }
  }

  private send(stream: ServerChannel, path: string): void {
    const file = createReadStream(path);
    stream.once('close', () => file.destroy());
    file.once('error', (error) => {
      this.log('error', messageOf(error));
      printAndExit(stream, 'That replay cannot be read.', 1);
    });
    file.once('end', () => printAndExit(stream, '', 0));
    file.pipe(stream, { end: false });
  }

  private standings(form: 'text' | 'json'): string {
    const ladder = this.context.rated?.ladder;
    if (!ladder) throw new Failure('This server keeps no ladder. Its host can start it with --ladder.');
    return form === 'json' ? JSON.stringify(standingsJson(ladder), null, 2) : standingsText(ladder, this.name);
  }

  private open(stream: ServerChannel, request: RemoteRequest, { size, env }: Window): Channel {
    const { context, router, login } = this;
    const tooMany = this.channels.size > 0 && this.reasonToRefuse(this.address);
    if (tooMany || this.closing || !login) throw new Failure(tooMany || 'This connection is closing.');
    if (!size || env.TERM === 'dumb') throw new Failure('The arcade needs a terminal: connect with ssh -t.');
    // LANG often does not arrive, and nearly every terminal that runs ssh has UTF-8.
    const look = detectLook(request.color ? env : { ...env, NO_COLOR: '1' }, true);
    const channel = new Channel(this, stream, size, look, context.limits.idleTimeout, router.visitors);
    try {
      router.route(channel, login, request);
    } catch (error) {
      channel.stop();
      router.visitors.left(channel);
      throw error;
    }
    this.channels.add(channel);
    clearTimeout(this.closeTimer);
    return channel;
  }
}
