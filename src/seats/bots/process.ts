import type { Readable } from 'node:stream';
import type { ControllerFailure } from '../../engine/controller.ts';
import type { ErrorLog } from './error-log.ts';
import type { GradedSeat } from './graded.ts';
import { type Confinement, describeExit, type Launched, launch } from './launch.ts';
import type { BotProgram } from './program.ts';

export interface BotLimits extends Confinement {
  /** Milliseconds for the answer to the hello, for each later one, and for all those later ones together. */
  startMs: number;
  turnMs: number;
  budgetMs?: number;
  /** A file that gets the bot's standard error. */
  log?: string;
}

/** In characters, without the line end. */
const MAX_LINE = 4096;
/** Standard error may have this much, and MAX_LINE more for each turn. */
const ERROR_ALLOWANCE = 1_000_000;
/** For a bot that writes without reading: how much of its output is taken in, and how much input may pile up. */
const MAX_AHEAD = 65_536;
const MAX_UNREAD = 1_000_000;
/** From the closing of its input until it is killed. */
const GRACE_MS = 200;
/** A bot that has answered this many messages has shown that it flushes its output. */
const PROVEN_TURNS = 2;
const ANNULS = { annuls: true };
const LATE = { annuls: true, isLate: true };

export const STRAY_ADVICE = 'Banners and debugging output belong on standard error, which --bot-log keeps';
export const STRAY_LINES = `wrote more than one line for a message. ${STRAY_ADVICE}`;

const isTooLong = (line: string): boolean => line.length > MAX_LINE && [...line.replace(/\r$/, '')].length > MAX_LINE;

/** A bot's process. Its nth line is the answer to its nth message, whenever it was written, so no race decides a match. */
export class BotProcess {
  /** Why it is out of the game, once it is. */
  failure: ControllerFailure | undefined;
  /** Set once it has written more lines than it has been sent. */
  isAhead = false;
  /** In milliseconds: for the hello, for its slowest move, and for all its moves. */
  readonly times = { start: 0, slowest: 0, moves: 0 };
  /** How it ended, if it did so by itself. */
  exit: string | undefined;
  private readonly launched: Launched;
  private readonly exited: Promise<string>;
  private waiting: ((line: string | undefined) => void) | undefined;
  private deadline: { timer: NodeJS.Timeout; ms: number } | undefined;
  private heard = '';
  private turns = 0;
  private askedAt = 0;
  private stopping: Promise<void> | undefined;

  constructor(
    program: BotProgram,
    seat: GradedSeat,
    private readonly limits: BotLimits,
    readonly errors: ErrorLog,
  ) {
    const exceeded = (what: string): void => {
      this.fail(what, ANNULS);
      this.launched.kill();
    };
    this.launched = launch(program, limits, exceeded, seat);
    const { child } = this.launched;
    this.exited = new Promise((resolve) => {
      child.on('exit', (code, signal) => resolve(describeExit(code, signal)));
      child.on('error', (error) => resolve(`could not be started (${error.message})`));
    });
    this.exited.then(async (how) => {
      // Its last answers may still be in the pipe.
      await this.closing(child.stdout);
      this.exit = how;
      this.deliver();
    });
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.heard += text;
      if (this.heard.length > MAX_AHEAD) child.stdout.pause();
      this.deliver();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (errors.length + text.length <= ERROR_ALLOWANCE + MAX_LINE * this.turns) errors.add(text);
      else this.fail('flooded standard error', ANNULS);
    });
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
    const { startMs, turnMs, budgetMs = Infinity } = this.limits;
    this.isAhead ||= this.heard.includes('\n');
    const ms = ++this.turns === 1 ? startMs : Math.min(turnMs, budgetMs - this.times.moves);
    if (this.deadline?.ms === ms) this.deadline.timer.refresh();
    else {
      clearTimeout(this.deadline?.timer);
      this.deadline = { timer: setTimeout(() => this.overdue(ms), ms), ms };
    }
    this.askedAt = performance.now();
    this.launched.child.stdin.write(`${JSON.stringify(message)}\n`);
    if (this.launched.child.stdin.writableLength > MAX_UNREAD) this.fail(STRAY_LINES, ANNULS);
    else this.deliver();
  }

  /** Stops it, and then sets `failure`. `what` follows "The bot". */
  async fail(what: string, kind?: Pick<ControllerFailure, 'annuls' | 'isLate'>): Promise<void> {
    if (this.stopping) return;
    await this.stop();
    // If the failure's moment depends on timing, so does what the bot has printed by then.
    const stderr = kind?.annuls ? [] : this.errors.lastLines(this.launched.folder);
    this.failure ??= { cause: `The bot ${what}`, stderr, ...kind };
    this.waiting?.(undefined);
  }

  /** For a fault that shows only after it has stopped. An earlier failure keeps its cause. */
  annul(what: string): void {
    this.failure = { cause: `The bot ${what}`, ...this.failure, ...ANNULS };
  }

  /** Waits as long as a move may take this bot, to see whether it has a line that no message has asked for. */
  async listen(): Promise<void> {
    const ms = Math.min(GRACE_MS, 5 + 2 * this.times.slowest);
    if (!this.isAhead && !this.stopping) await new Promise((resolve) => setTimeout(resolve, ms));
    this.isAhead ||= this.heard.includes('\n');
  }

  /** Sends a last message, if any, and stops. Returns the lines that answered no earlier one. */
  async finish(message?: object): Promise<string[]> {
    if (message && !this.stopping) this.launched.child.stdin.write(`${JSON.stringify(message)}\n`);
    await this.stop();
    return this.heard.split('\n').slice(0, -1);
  }

  /** Closes its input, gives it a moment to leave, and then ends all that it started. */
  stop(): Promise<void> {
    this.stopping ??= this.end();
    return this.stopping;
  }

  private async end(): Promise<void> {
    const { child } = this.launched;
    clearTimeout(this.deadline?.timer);
    child.stdin.end();
    const exit = await this.within(this.exited);
    this.launched.kill();
    await Promise.all([this.closing(child.stderr), child.stdout.isPaused() || this.closing(child.stdout)]);
    for (const stream of child.stdio) stream?.destroy();
    child.removeAllListeners('exit').unref();
    this.errors.flush();
    this.exit = exit;
  }

  private async closing(stream: Readable): Promise<void> {
    if (!stream.closed) await this.within(new Promise((resolve) => stream.once('close', resolve)));
  }

  private within<T>(event: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => setImmediate(resolve, undefined), GRACE_MS);
      event.then((value) => {
        clearTimeout(timer);
        resolve(value);
      });
    });
  }

  private overdue(ms: number): void {
    const { turns } = this;
    const [what, flag] = turns === 1 ? ['the hello', '--bot-startup'] : ['a state', '--bot-timeout'];
    // If this process was the one held up, the answer is waiting in the pipe: let it be read first.
    setImmediate(() => {
      if (!this.waiting || this.turns !== turns) return;
      if (turns > 1 && ms < this.limits.turnMs) this.overspent();
      else {
        const advice = turns > PROVEN_TURNS ? '' : '. End each line, flush the output, and answer every message';
        this.fail(`did not answer ${what} within ${ms} ms (${flag})${advice}`, LATE);
      }
    });
  }

  private overspent(): void {
    this.fail(`took more than ${Number(this.limits.budgetMs) / 1000} s in all (--bot-budget)`, LATE);
  }

  private deliver(): void {
    const { waiting, heard } = this;
    if (!waiting || this.stopping) return;
    const end = heard.indexOf('\n');
    if (isTooLong(end < 0 ? heard : heard.slice(0, end))) this.fail(`wrote a line of more than ${MAX_LINE} characters`);
    else if (end < 0) {
      if (this.exit) this.fail(this.exit);
    } else {
      const { times } = this;
      const ms = performance.now() - this.askedAt;
      if (this.turns === 1) times.start = ms;
      else [times.moves, times.slowest] = [times.moves + ms, Math.max(times.slowest, ms)];
      if (times.moves >= (this.limits.budgetMs ?? Infinity)) {
        this.overspent();
        return;
      }
      this.heard = heard.slice(end + 1);
      if (this.heard.length < MAX_AHEAD) this.launched.child.stdout.resume();
      this.waiting = undefined;
      waiting(heard.slice(0, end).trim());
    }
  }
}
