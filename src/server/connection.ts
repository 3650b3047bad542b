import type { Socket } from 'node:net';
import type { AuthContext, Connection as Client, ServerChannel, Session as SshSession } from 'ssh2';
import { Failure, messageOf, UsageError } from '../engine/errors.ts';
import { plainText } from '../gfx/text.ts';
import type { Size } from '../gfx/view.ts';
import { allSaved } from '../store/json-file.ts';
import { MAX_NAME } from '../store/settings.ts';
import { authenticate } from './authorized-keys.ts';
import type { Guest } from './channel.ts';
import { Channel } from './channel.ts';
import type { ServerContext } from './context.ts';
import { MAX_CHANNELS, MAX_REFUSALS } from './limits.ts';
import { RateLimiter } from './rate-limiter.ts';

const LOOK_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];
const MAX_VARIABLE = 64;
/** From our goodbye until the socket is cut, if the client does not close it. */
const HANG_UP_MS = 1000;

/** One client, from its first byte to its last. Whatever goes wrong here ends here. */
export class Connection implements Guest {
  name = '';
  identity = '';
  readonly address: string;
  readonly closed: Promise<void>;
  channel: Channel | undefined;
  private client: Client | undefined;
  private stream: ServerChannel | undefined;
  readonly rateLimiter = new RateLimiter();
  private timer: NodeJS.Timeout;
  private channels = 0;
  private refusals = 0;
  private dismissed = false;

  constructor(
    private readonly context: ServerContext,
    readonly socket: Socket,
  ) {
    this.address = socket.remoteAddress ?? 'unknown';
    const { loginTimeout } = context.limits;
    this.timer = setTimeout(
      () => this.dismiss(`Logging in took more than ${loginTimeout} seconds.`),
      1000 * loginTimeout,
    );
    this.closed = new Promise((resolve) => socket.once('close', () => resolve(this.forget())));
    socket.setNoDelay(true);
    socket.on('data', ({ length }: Buffer) => {
      if (!this.rateLimiter.spendRead(length)) this.dismiss('That is more input than a player sends.');
    });
  }

  attach(client: Client): void {
    this.client = client;
    client.on('error', () => this.socket.destroy());
    client.on('authentication', (attempt) => this.logIn(attempt));
    client.on('session', (accept, reject) => {
      if (++this.channels <= MAX_CHANNELS) this.serve(accept());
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

  /** Restores the client's terminal, says why, and hangs up. `ordinary` is for a reason that is no refusal. */
  async dismiss(reason?: string, ordinary = reason === undefined): Promise<void> {
    if (this.dismissed) return;
    this.dismissed = true;
    const { channel, stream, socket } = this;
    if (!ordinary) this.log('refused', reason ?? '');
    clearTimeout(this.timer);
    channel?.leave();
    if (channel) await Promise.all([channel.terminal.close(), allSaved([this.context.scores, this.context.daily])]);
    if (socket.destroyed) return;
    this.timer = setTimeout(() => socket.destroy(), HANG_UP_MS);
    if (stream) this.answer(stream, [channel?.farewell, reason].filter(Boolean).join('\n'), ordinary ? 0 : 1);
    else if (this.client) this.client.end();
    else socket.destroy();
  }

  private forget(): void {
    const { channel } = this;
    const neverGotIn = this.name !== '' && this.identity === '' && !this.dismissed;
    this.dismissed = true;
    clearTimeout(this.timer);
    channel?.leave();
    channel?.terminal.abandon();
    if (channel) this.log('left', '');
    else if (neverGotIn) this.log('refused', 'no authorized key');
  }

  private deny(what: string, reject?: () => void): void {
    reject?.();
    if (++this.refusals <= MAX_REFUSALS) this.log('refused', what);
    else this.dismiss('Too many requests were refused.');
  }

  private logIn(attempt: AuthContext): void {
    const keys = this.context.authorizedKeys;
    this.name = plainText(attempt.username.trim(), MAX_NAME) || 'guest';
    const proof = keys ? authenticate(attempt, keys) : 'anyone';
    if (proof) this.identity = `${this.name} ${proof}`;
    if (!keys) attempt.accept();
  }

  private serve(session: SshSession): void {
    const env: Record<string, string> = {};
    let window: Size | undefined;
    let own: Channel | undefined;
    const start = (stream: ServerChannel, command: string): void => {
      stream.on('error', () => this.socket.destroy());
      own = this.start(stream, command, window, env);
    };
    // `accept` is missing when the client wants no reply.
    session.on('pty', (accept, _, info) => {
      env.TERM = String((info as { term?: string }).term).slice(0, MAX_VARIABLE);
      window = { width: info.cols, height: info.rows };
      accept?.();
    });
    session.on('env', (accept, _, { key, val }) => {
      if (LOOK_VARIABLES.includes(key)) env[key] = val.slice(0, MAX_VARIABLE);
      accept?.();
    });
    session.on('window-change', (accept, _, { cols, rows }) => {
      window &&= { width: cols, height: rows };
      if (window && !this.dismissed) own?.resize(window);
      accept?.();
    });
    session.on('shell', (accept) => start(accept(), ''));
    session.on('exec', (accept, _, { command }) => start(accept(), command));
    session.on('subsystem', (_, reject, { name }) => this.deny(`the subsystem ${name}`, reject));
    session.on('x11', (_, reject) => this.deny('X11 forwarding', reject));
    session.on('auth-agent', (_, reject) => this.deny('agent forwarding', reject));
  }

  private start(
    stream: ServerChannel,
    command: string,
    window: Size | undefined,
    env: Record<string, string>,
  ): Channel | undefined {
    let channel: Channel | undefined;
    try {
      if (this.channel || this.dismissed) throw new Failure('One game to a connection. Connect again for another.');
      const request = this.context.readCommand(command);
      if (typeof request === 'string') {
        this.answer(stream, request, 0);
        return undefined;
      }
      if (!window || env.TERM === 'dumb') throw new Failure('The arcade needs a terminal: connect with ssh -t.');
      channel = new Channel(this.context, this, stream, window, env, request);
      channel.open();
    } catch (error) {
      channel?.leave();
      this.deny(messageOf(error));
      const message = error instanceof Failure ? error.message : 'Something broke on the server.';
      this.answer(stream, message, error instanceof UsageError ? 2 : 1);
      return undefined;
    }
    [this.channel, this.stream] = [channel, stream];
    clearTimeout(this.timer);
    this.log('arrived', command || 'the menu');
    stream.on('close', () => this.dismiss());
    return channel;
  }

  private answer(stream: ServerChannel, text: string, code: number): void {
    if (!stream.writable) return;
    const lines = text ? text.trimEnd().split('\n') : [];
    (code === 0 ? stream : stream.stderr).write(lines.map((line) => `${plainText(line, 400)}\r\n`).join(''));
    stream.exit(code);
    stream.end();
  }
}
