import { Failure, messageOf } from '../../base/errors.ts';
import type { Runtime } from '../../live/live-match.ts';
import { OwnProgress } from '../../play/own-progress.ts';
import type { ParSource } from '../../play/par.ts';
import type { Member } from '../../rooms/member.ts';
import type { Host } from '../../screens/host.ts';
import { Session } from '../../screens/session.ts';
import type { JsonFile, StoredValue } from '../../store/json-file.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../store/settings.ts';
import type { ServerContext } from '../context.ts';
import type { Account } from '../scheduler/scheduler.ts';
import type { Channel } from '../ssh/channel.ts';
import { dailyByKey } from './daily-by-key.ts';
import type { User } from './names.ts';

/** One person's screens and matches, which can outlive their channel. Nothing here can reach the host's files, but for the server's scores. */
export class Visitor implements Host, Member {
  readonly nameIsFixed = true;
  readonly runtime: Runtime;
  readonly scores: Host['scores'];
  readonly daily: Host['daily'];
  readonly progress: OwnProgress;
  readonly par: ParSource;
  readonly session: Session;
  away = false;
  private readonly account: Account;
  private readonly publicAddress: ServerContext['publicAddress'];
  /** Every lobby asks for this, and the file should not be read so often. */
  private hides: boolean;

  constructor(
    context: ServerContext,
    readonly user: User,
    /** Their latest channel. While they are waited for, it is a closed one. */
    public channel: Channel,
    settings: Partial<Settings>,
  ) {
    this.account = context.scheduler.open();
    this.runtime = this.account.runtime;
    this.scores = this.withPrivateErrors(context.scores);
    const [file, { key }] = [this.withPrivateErrors(context.daily), user];
    this.daily = key
      ? dailyByKey(file, key, () => [user.name, ...context.names.namesOf(key)])
      : { file, who: user.name.toLowerCase() };
    // Guests may share a name, so theirs lasts for the visit.
    const progress = key ? this.withPrivateErrors(context.progress) : undefined;
    this.progress = new OwnProgress(progress, this.daily.who, (error) => this.warn(error));
    this.par = context.par;
    this.publicAddress = context.publicAddress;
    this.hides = this.progress.read().isHidden === true;
    this.session = new Session(channel.terminal, { ...DEFAULT_SETTINGS, ...settings }, this);
    channel.remote.account = this.account;
  }

  get name(): string {
    return this.session.name;
  }

  get isHidden(): boolean {
    return this.hides;
  }

  set isHidden(isHidden: boolean) {
    this.hides = isHidden;
    this.progress.change((progress) => Object.assign(progress, { isHidden }));
  }

  commandFor(words: string): string {
    const { localAddress = 'localhost', localPort } = this.channel.connection.socket;
    const reached = localAddress.replace(/^::ffff:/, '').replace(/^(127\.0\.0\.1|::1)$/, 'localhost');
    const { host = reached, port = localPort } = this.publicAddress ?? {};
    return `ssh -t ${port === 22 ? '' : `-p ${port} `}${host} ${words}`;
  }

  get loginName(): string {
    return this.user.name;
  }

  get key(): string | undefined {
    return this.user.ownsName ? this.user.key : undefined;
  }

  /** Without a key, a link that has only gone silent keeps its match: the newcomer may be somebody else. */
  get mayBeRejoined(): boolean {
    return this.user.key === undefined ? this.channel.closed : this.away;
  }

  moveTo(channel: Channel): void {
    this.channel = channel;
    channel.remote.account = this.account;
    this.session.moveTo(channel.terminal, channel.look);
    this.notePresence();
  }

  /** Follows each change in how their link is doing. */
  notePresence(): void {
    const away = !this.channel.alive;
    if (away === this.away) return;
    this.away = away;
    this.session.absent('dropped', away);
  }

  /** Leaves every room and stops every timer. */
  close(): void {
    this.session.close();
    this.account.close();
  }

  active(): void {
    this.channel.resetIdleTimer();
  }

  warn(error: unknown): void {
    this.session.notify(messageOf(error));
  }

  signal(name: string): void {
    if (name !== 'SIGTSTP') this.end();
  }

  end(error?: unknown): void {
    if (error !== undefined) this.channel.log('error', messageOf(error));
    this.channel.finish(error === undefined ? undefined : 'Something broke on the server. Please connect again.');
  }

  private withPrivateErrors<T extends object>(file: JsonFile<T>): StoredValue<T> {
    const reading = (method: 'read' | 'readSaved') => (): T => {
      try {
        return file[method]();
      } catch (error) {
        throw this.publicError(error);
      }
    };
    return {
      read: reading('read'),
      readSaved: reading('readSaved'),
      update: (change) => file.update(change).catch((error) => Promise.reject(this.publicError(error))),
    };
  }

  /** The real message names the host's files, so it goes to the log alone. */
  private publicError(error: unknown): Failure {
    this.channel.log('error', messageOf(error));
    return new Failure("The server's scores are out of order");
  }
}
