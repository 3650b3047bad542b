import { Failure, messageOf } from '../../base/errors.ts';
import type { Runtime } from '../../live/live-match.ts';
import type { Member } from '../../rooms/member.ts';
import type { Host } from '../../screens/host.ts';
import { Session } from '../../screens/session.ts';
import type { JsonFile } from '../../store/json-file.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../store/settings.ts';
import type { ServerContext } from '../context.ts';
import type { Account } from '../scheduler/load.ts';
import type { Channel } from '../ssh/channel.ts';
import { dailyByKey } from './daily-by-key.ts';
import type { Person } from './names.ts';

/** One person's screens and matches, which can outlive their channel. Nothing here can reach the host's files, but for the server's scores. */
export class Visitor implements Host, Member {
  readonly nameIsFixed = true;
  readonly runtime: Runtime;
  readonly scores: Host['scores'];
  readonly daily: Host['daily'];
  readonly session: Session;
  away = false;
  private readonly account: Account;

  constructor(
    context: ServerContext,
    readonly person: Person,
    /** The last that they had. It has closed, while they are being waited for. */
    public channel: Channel,
    settings: Partial<Settings>,
  ) {
    this.account = context.load.open();
    this.runtime = this.account.runtime;
    this.scores = this.shielded(context.scores);
    const [file, { key }] = [this.shielded(context.daily), person];
    this.daily = key
      ? dailyByKey(file, key, () => [person.name, ...context.names.namesOf(key)])
      : { file, who: person.name.toLowerCase() };
    this.session = new Session(channel.terminal, { ...DEFAULT_SETTINGS, ...settings }, this);
    channel.remote.account = this.account;
  }

  get name(): string {
    return this.session.name;
  }

  get loginName(): string {
    return this.person.name;
  }

  get key(): string | undefined {
    return this.person.ownsName ? this.person.key : undefined;
  }

  /** Without a key, a link that has only stalled keeps its match: the newcomer may be somebody else. */
  get mayBeRejoined(): boolean {
    return this.person.key === undefined ? this.channel.closed : this.away;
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
    this.channel.active();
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
    this.channel.log('error', messageOf(error));
    return new Failure("The server's scores are out of order");
  }
}
