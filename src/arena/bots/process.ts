import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { Failure, messageOf } from '../../engine/errors.ts';
import { plainText } from '../../gfx/text.ts';

export interface BotLimits {
  /** Milliseconds for the answer to the hello, and for each later one. */
  startMs: number;
  turnMs: number;
  /** A file that gets the bot's standard error. */
  log?: string;
}

const MAX_LINE = 4096;
/** Standard error may have this much, and MAX_LINE more for each turn. */
const ERROR_ALLOWANCE = 1_000_000;
const KEPT_ERROR_LINES = 4;
/** From the closing of its input until it is killed. */
const GRACE_MS = 200;

/**
 * Runs the command in its own process group, beside a watcher that kills the group when descriptor 3 closes.
 * That happens however this process ends, SIGKILL included, so nothing that a bot starts is left behind.
 */
const SUPERVISOR = '(read _ <&3; kill -KILL 0) </dev/null >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

export function logFailure(error: unknown): Failure {
  return new Failure(`Cannot write the --bot-log: ${messageOf(error)}`);
}

function launch(command: string): ChildProcessWithoutNullStreams {
  // Loaded late, since most games have no bot and would start later for it.
  const { spawn } = process.getBuiltinModule('node:child_process');
  if (process.platform === 'win32') return spawn(command, { shell: true, windowsHide: true });
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe'] as const;
  return spawn('/bin/sh', ['-c', SUPERVISOR, 'bot', command], { detached: true, stdio: [...stdio] });
}

/** A bot's process, to which one line is put and from which one line is expected, in turn. */
export class BotProcess {
  /** Why it is out of the game, once it is. */
  failure: string | undefined;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<string>;
  private waiting: ((line: string | undefined) => void) | undefined;
  private deadline: NodeJS.Timeout | undefined;
  private partial = '';
  private errors = '';
  private errorBytes = 0;
  private turns = 0;
  private stopping = false;

  constructor(
    command: string,
    private readonly limits: BotLimits,
    private readonly logFailed: (failure: Failure) => void,
  ) {
    const child = launch(command);
    this.child = child;
    this.exited = new Promise((resolve) => {
      child.on('exit', (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`));
      child.on('error', (error) => resolve(`could not be started (${error.message})`));
    });
    // Its last words may still be in the pipes.
    const drained = new Promise((resolve) => child.stdout.on('close', resolve));
    this.exited.then(async (how) => {
      await this.within(drained);
      this.fail(how);
    });
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.noteError(text));
  }

  get isIdle(): boolean {
    return !this.waiting && !this.stopping;
  }

  /** Calls back with its answer, or with nothing once `failure` is set. */
  ask(message: object, answered: (line: string | undefined) => void): void {
    if (this.failure) {
      answered(undefined);
      return;
    }
    this.waiting = answered;
    if (this.stopping) return;
    const turn = ++this.turns;
    if (turn > 2) this.deadline?.refresh();
    else {
      const limit = turn === 1 ? this.limits.startMs : this.limits.turnMs;
      clearTimeout(this.deadline);
      this.deadline = setTimeout(() => this.overdue(limit), limit);
    }
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async fail(what: string): Promise<void> {
    if (this.stopping) return;
    await this.stop();
    const lines = this.errors.split('\n').filter((line) => line.trim());
    const lastWords = lines.slice(-KEPT_ERROR_LINES).map((line) => plainText(line.trim(), 160));
    this.failure = `The bot ${what}${lastWords.length > 0 ? `\nIts standard error ended: ${lastWords.join(' | ')}` : ''}`;
    this.waiting?.(undefined);
  }

  /** Closes its input, gives it a moment to leave, and then ends all that it started. */
  async stop(): Promise<void> {
    const { child } = this;
    this.stopping = true;
    clearTimeout(this.deadline);
    child.stdin.end();
    await this.within(this.exited);
    if (process.platform === 'win32') child.kill();
    child.stdio[3]?.destroy();
    if (!child.stderr.closed) await this.within(new Promise((resolve) => child.stderr.once('close', resolve)));
    for (const stream of child.stdio) stream?.destroy();
    child.unref();
  }

  private within(event: Promise<unknown>): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, GRACE_MS);
      event.then(() => resolve(clearTimeout(timer)));
    });
  }

  private overdue(limit: number): void {
    const { turns } = this;
    const [what, flag] = turns === 1 ? ['the hello', '--bot-startup'] : ['a state', '--bot-timeout'];
    // If this process was the one held up, the answer is waiting in the pipe: let it be read first.
    setImmediate(() => {
      if (!this.waiting || this.turns !== turns) return;
      this.fail(`did not answer ${what} within ${limit} ms (${flag}). End each line, and flush the output`);
    });
  }

  private hear(text: string): void {
    const { waiting } = this;
    if (this.stopping) return;
    const heard = this.partial + text;
    const end = heard.indexOf('\n');
    if (!waiting || (end >= 0 && end < heard.length - 1)) {
      this.fail('wrote more than one line for a message. Debugging output belongs on standard error');
    } else if (heard.length > MAX_LINE) this.fail(`wrote a line of more than ${MAX_LINE} characters`);
    else if (end < 0) this.partial = heard;
    else {
      this.partial = '';
      this.waiting = undefined;
      waiting(heard.trim());
    }
  }

  private noteError(text: string): void {
    this.errorBytes += text.length;
    if (this.errorBytes > ERROR_ALLOWANCE + MAX_LINE * this.turns) {
      this.fail('flooded standard error');
      return;
    }
    this.errors = (this.errors + text).slice(-MAX_LINE);
    try {
      if (this.limits.log) appendFileSync(this.limits.log, text);
    } catch (error) {
      this.logFailed(logFailure(error));
    }
  }
}
