import { join } from 'node:path';
import { isRemoteLogin, Speaker } from '../audio/speaker.ts';
import { Failure, messageOf, UsageError } from '../base/errors.ts';
import type { Look } from '../gfx/color.ts';
import { plainText } from '../gfx/text.ts';
import { Clock } from '../live/clock.ts';
import { OwnProgress } from '../play/own-progress.ts';
import type { Replay } from '../replay/replay.ts';
import type { Host } from '../screens/host.ts';
import { type Screen, Session } from '../screens/session.ts';
import { ownCommand } from '../seats/bots/own-command.ts';
import { storedFile } from '../store/home.ts';
import { allSaved } from '../store/json-file.ts';
import { DEFAULT_SETTINGS, MAX_NAME, readSettings, type Settings, saveSettings } from '../store/settings.ts';
import { AsciicastFile } from '../terminal/asciicast.ts';
import { hasTerminal, LocalTerminal, ownLook } from '../terminal/local.ts';
import { localDaily, localProgress, localReplays, localScores, localSettings, parSource } from './local-files.ts';
import { type LocalFlags, type LookFlags, settingsFrom } from './look-flags.ts';
import { describeError, print } from './output.ts';
import { allowSuspending, ENDING_SIGNALS, type EndingSignal, exitCodeAfter } from './signals.ts';

export function localLook(flags: LookFlags): Look {
  const look = ownLook();
  return flags.color ? look : { ...look, colors: 0 };
}

/** A session on this process's terminal, which is restored however the session ends. */
class LocalHost implements Host {
  readonly loginName = plainText(process.env.USER || process.env.USERNAME || 'player', MAX_NAME);
  readonly runtime = { clock: new Clock() };
  readonly scores = localScores();
  readonly daily = { file: localDaily(), who: '' };
  private readonly progressFile = localProgress();
  readonly progress = new OwnProgress(this.progressFile, '', (error) => this.warn(error));
  readonly par = parSource();
  readonly replayStore = localReplays();
  readonly speaker = isRemoteLogin() ? undefined : new Speaker();
  private readonly settings = localSettings();
  private readonly terminal: LocalTerminal;
  private readonly cast: AsciicastFile | undefined;
  private readonly session: Session;
  private readonly suspend: (pid: number) => void;
  /** Said again on leaving, when there is time to read them. */
  private readonly warnings = new Map<string, unknown>();
  private savingGif: Promise<void> | undefined;
  private readonly savedGifs: string[] = [];
  private finish: ((error: unknown) => void) | undefined;

  constructor(flags: LocalFlags) {
    if (/\.(gif|html?)$/i.test(flags.record ?? ''))
      throw new UsageError(
        `A game records only a .cast. Play, and then: ${ownCommand()} replay last --record ${plainText(flags.record ?? '', 200)}`,
      );
    this.terminal = new LocalTerminal(localLook(flags));
    this.cast = flags.record === undefined ? undefined : new AsciicastFile(flags.record, this.terminal.size);
    this.terminal.recorder = this.cast;
    for (const file of [this.settings, this.scores]) this.attempt(() => file.checkWritable());
    const stored = this.attempt(() => readSettings(this.settings));
    for (const file of [this.scores, this.progressFile]) this.attempt(() => file.read());
    this.session = new Session(this.terminal, { ...DEFAULT_SETTINGS, ...stored, ...settingsFrom(flags) }, this);
    this.suspend = allowSuspending(this.terminal, this.session, () => !this.finish);
  }

  async run(open: (session: Session) => Screen): Promise<void> {
    const { session, terminal } = this;
    const ending = new Promise((resolve) => {
      this.finish = resolve;
    });
    for (const signal of ENDING_SIGNALS) process.on(signal, () => this.signal(signal));
    const onCrash = (error: unknown): void => this.end(error);
    process.on('uncaughtException', onCrash);
    process.stdout.removeAllListeners('error');
    for (const stream of [process.stdin, process.stdout]) stream.on('error', () => this.signal('SIGHUP'));
    process.stdin.on('end', () => this.signal('SIGHUP'));
    try {
      session.push(open(session));
      for (const warning of this.warnings.values()) session.notify(messageOf(warning));
      terminal.open();
      // After the first frame, and before the first sound.
      setTimeout(() => session.settings.sound && this.speaker?.prepare(), 20).unref();
    } catch (error) {
      this.end(error);
    }
    const error = await ending;
    this.speaker?.close();
    await Promise.all([
      terminal.close(),
      allSaved([this.scores, this.daily.file, this.settings]).then(() => allSaved([this.progressFile])),
    ]);
    await this.savingGif;
    process.off('uncaughtException', onCrash);
    for (const news of this.savedGifs) process.stderr.write(`${news}\n`);
    for (const warning of this.warnings.keys()) process.stderr.write(warning);
    terminal.recorder = undefined;
    this.cast?.close();
    if (error !== undefined) throw error;
    // After a hang-up there is no terminal to tell.
    if (session.exitMessage && process.exitCode !== exitCodeAfter('SIGHUP'))
      print(session.exitMessage.split('\n').map((line) => plainText(line, 300)));
  }

  remember(changes: Partial<Settings>): Promise<unknown> {
    return saveSettings(this.settings, changes);
  }

  watch(name: string): void {
    const { session } = this;
    const { top } = session;
    import('../screens/replay/viewer.ts')
      .then(({ watch }) => session.top === top && watch(session, join(storedFile('data', 'replays'), name)))
      .catch((error) => this.end(error));
  }

  saveGif(replay: Replay | string, until?: number): void {
    if (this.savingGif) return;
    const open = async (): Promise<Replay> =>
      typeof replay === 'string'
        ? (await import('../replay/open.ts')).openReplay(join(storedFile('data', 'replays'), replay))
        : replay;
    this.savingGif = Promise.all([open(), import('./gif-key.ts')])
      .then(([opened, { saveLastSeconds }]) => saveLastSeconds(this.session, opened, until ?? opened.ticks))
      .then(
        (news) => void this.savedGifs.push(news),
        (error) => this.warn(error),
      )
      .finally(() => {
        this.savingGif = undefined;
      });
  }

  warn(error: unknown): void {
    this.warnings.set(describeError(error), error);
    this.session.notify(messageOf(error));
  }

  signal(name: EndingSignal | 'SIGTSTP'): void {
    // Process 0 is the whole job, which includes a launcher such as npx.
    if (name === 'SIGTSTP') this.suspend(0);
    else {
      process.exitCode ??= exitCodeAfter(name);
      this.end();
    }
  }

  end(error?: unknown): void {
    this.finish?.(error);
    this.finish = undefined;
    this.session.close();
  }

  private attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      this.warnings.set(describeError(error), error);
      return undefined;
    }
  }
}

/** Shows screens until the person leaves. `otherwise` says what to do without a terminal. */
export async function runLocally(
  flags: LocalFlags,
  open: (session: Session) => Screen,
  otherwise = (): string => '',
): Promise<void> {
  if (!hasTerminal()) throw new Failure(`This needs a terminal for both input and output.\n${otherwise()}`);
  await new LocalHost(flags).run(open);
}
