import type { ServerChannel } from 'ssh2';
import { Failure, messageOf } from '../engine/errors.ts';
import type { Size } from '../gfx/view.ts';
import type { Runtime } from '../live/live-match.ts';
import type { Member } from '../live/room.ts';
import { DailyScreen } from '../screens/challenges/daily.ts';
import type { Host } from '../screens/host.ts';
import { firstScreen } from '../screens/join.ts';
import { mainMenu } from '../screens/menu/main.ts';
import { Session } from '../screens/session.ts';
import type { JsonFile } from '../store/json-file.ts';
import { DEFAULT_SETTINGS } from '../store/settings.ts';
import { detectLook, type Environment } from '../terminal/look.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { RemoteRequest, ServerContext } from './context.ts';
import { MAX_WINDOW } from './limits.ts';
import type { Account } from './load.ts';
import { lobbyRow } from './lobby.ts';
import { RemoteTerminal, type Wire } from './remote-terminal.ts';

/** What a channel needs from its connection. */
export interface Guest extends Wire {
  name: string;
  identity: string;
  log(event: string, detail: string): void;
  /** Ends the connection, for a stated reason or because the person has left. */
  dismiss(reason?: string): void;
}

/** One SSH channel: a visitor's terminal and screens. Nothing here can reach the host's files, but for the server's scores. */
export class Channel implements Host, Member {
  readonly loginName: string;
  readonly identity: string;
  readonly runtime: Runtime;
  readonly terminal: Terminal;
  readonly scores: Host['scores'];
  readonly daily: Host['daily'];
  private readonly session: Session;
  private readonly idleTimer: NodeJS.Timeout;
  private readonly remote: RemoteTerminal;
  private readonly account: Account;

  constructor(
    private readonly context: ServerContext,
    private readonly guest: Guest,
    stream: ServerChannel,
    window: Size,
    env: Environment,
    private readonly request: RemoteRequest,
  ) {
    this.loginName = guest.name;
    this.identity = guest.identity;
    this.account = context.load.open();
    this.runtime = this.account.runtime;
    this.scores = this.shielded(context.scores);
    this.daily = { file: this.shielded(context.daily), who: guest.name.toLowerCase() };
    // LANG often does not arrive, and nearly every terminal that runs ssh has UTF-8.
    const look = detectLook(request.color ? env : { ...env, NO_COLOR: '1' }, true);
    this.remote = new RemoteTerminal(guest, stream, window, look);
    this.remote.account = this.account;
    this.remote.onResized = () => this.mentionClamp();
    this.terminal = this.remote.terminal;
    this.session = new Session(this.terminal, { ...DEFAULT_SETTINGS, ...request.settings }, this);
    const { idleTimeout } = context.limits;
    this.idleTimer = setTimeout(
      () => guest.dismiss(`No key was pressed for ${idleTimeout} seconds.`),
      1000 * idleTimeout,
    );
  }

  get name(): string {
    return this.session.name;
  }

  get farewell(): string | undefined {
    return this.session.farewell;
  }

  get stalled(): boolean {
    return this.terminal.isBehind;
  }

  /** Throws a Failure, with the terminal untouched, if the room cannot be had. */
  open(): void {
    const { session } = this;
    const { registry } = this.context;
    const { match, room, daily } = this.request;
    if (room) session.push(registry.enter(session, this, room.name, room.setup));
    else if (daily) session.push(new DailyScreen(session, daily));
    else session.push(match ? firstScreen(session, match) : mainMenu(session, [lobbyRow(session, this, registry)]));
    this.terminal.open();
    this.mentionClamp();
  }

  resize(window: Size): void {
    this.remote.resize(window);
  }

  /** Leaves every room and stops every timer. The terminal is the connection's to close. */
  leave(): void {
    clearTimeout(this.idleTimer);
    this.remote.stop();
    this.session.close();
    this.account.close();
  }

  active(): void {
    this.idleTimer.refresh();
  }

  warn(error: unknown): void {
    this.session.notify(messageOf(error));
  }

  signal(name: string): void {
    if (name !== 'SIGTSTP') this.end();
  }

  end(error?: unknown): void {
    if (error !== undefined) this.guest.log('error', messageOf(error));
    this.guest.dismiss(error === undefined ? undefined : 'Something broke on the server. Please connect again.');
  }

  private shielded<T extends object>(file: JsonFile<T>): Pick<JsonFile<T>, 'read' | 'update'> {
    return {
      read: () => {
        try {
          return file.read();
        } catch (error) {
          throw this.hidden(error);
        }
      },
      update: (change) => file.update(change).catch((error) => Promise.reject(this.hidden(error))),
    };
  }

  /** The real message names the host's files, so it goes to the log alone. */
  private hidden(error: unknown): Failure {
    this.guest.log('error', messageOf(error));
    return new Failure("The server's scores are out of order");
  }

  private mentionClamp(): void {
    const { width, height } = MAX_WINDOW;
    if (this.remote.clamped) {
      this.session.notify(`This server draws on at most ${width}x${height} of a window`);
    }
  }
}
