// An outside bot is a process that is sent a line of JSON for each tick, and answers with a line. launch.ts starts it,
// process.ts enforces the limits on time and size, and answer.ts reads its move. A Bot makes a controller of that.

import { type Command, NONE } from '../../engine/command.ts';
import { type Controller, type Intent, intentsOf, type MatchView } from '../../engine/controller.ts';
import { type Failure, messageOf } from '../../engine/errors.ts';
import type { Note } from '../../engine/note.ts';
import type { Game } from '../../games/game.ts';
import { endMessage, helloMessage, stateMessage } from '../../games/messages.ts';
import { type Result, resultOf } from '../../games/report.ts';
import { plainText } from '../../gfx/text.ts';
import { readAnswer } from './answer.ts';
import { ErrorLog } from './error-log.ts';
import type { BotProgram } from './launch.ts';
import { type BotLimits, BotProcess, STRAY_ADVICE, STRAY_LINES } from './process.ts';

export interface BotSetup {
  game: Game;
  limits: BotLimits;
  logFailed(failure: Failure): void;
}

/** An outside program in a seat. As a controller it repeats its last move; `consult` gets the next. */
export class Bot implements Controller {
  note: Note | undefined = undefined;
  readonly process: BotProcess;
  private move: Command = NONE;
  /** Its answer to the hello, until it has made a move. */
  firstLine: string | undefined;
  /** The match and tick of its last message. */
  private asked = { seed: 0, ticks: 0 };

  constructor(
    name: string,
    program: BotProgram,
    private readonly seat: number,
    protected readonly setup: BotSetup,
  ) {
    const errors = new ErrorLog(setup.limits.log, setup.logFailed);
    const { id } = setup.game.rules.seats[seat];
    errors.label = () => `[${plainText(name, 200)} as ${id}, seed ${this.asked.seed}, tick ${this.asked.ticks}] `;
    this.process = new BotProcess(program, setup.limits, errors);
  }

  get failure(): string | undefined {
    return this.process.failure;
  }

  decide(): Command {
    return this.move;
  }

  explain(): Intent[] {
    return intentsOf(this.note ?? {}, this.setup.game.observer.toField?.(this.seat));
  }

  /** Sends the hello, which comes before any `consult`. Settles when it has answered or failed. */
  greet(match: MatchView): Promise<void> {
    this.asked = { seed: match.seed, ticks: match.ticks };
    return new Promise((resolve) =>
      this.process.ask(helloMessage(this.setup.game, match, this.seat), (line) => {
        this.firstLine = line;
        resolve();
      }),
    );
  }

  /** Settles when it has answered or failed. */
  consult(match: MatchView): Promise<void> {
    this.asked.ticks = match.ticks;
    return new Promise((resolve) => {
      const message = stateMessage(this.setup.game, match, this.seat);
      this.process.ask(message, (line) => resolve(line === undefined ? undefined : this.take(line)));
    });
  }

  /** Tells it how the match ended, and stops it. Two more moves show that it has been a line ahead all along. */
  async finish(match: MatchView, record: Result): Promise<void> {
    this.asked.ticks = match.ticks;
    const rest = await this.process.finish(endMessage(this.setup.game, match, this.seat, record));
    if (rest.filter((line) => this.isMove(line.trim())).length > 1) this.process.forfeit(STRAY_LINES, true);
  }

  close(): Promise<void> {
    return this.process.stop();
  }

  private get pieces(): number {
    return this.setup.game.rules.seats[this.seat].pieces;
  }

  isMove(line: string): boolean {
    try {
      return Boolean(readAnswer(line, this.pieces));
    } catch {
      return false;
    }
  }

  private take(line: string): Promise<void> | undefined {
    const { firstLine } = this;
    this.firstLine = undefined;
    try {
      const { move, note } = readAnswer(line, this.pieces);
      this.move = move;
      if (note !== this.note && JSON.stringify(note) !== JSON.stringify(this.note)) this.note = note;
      return undefined;
    } catch (error) {
      const suspect = firstLine && firstLine !== line && !this.isMove(firstLine);
      const first = suspect
        ? `. Its first line, "${plainText(firstLine, 40)}", was taken as the answer to the hello`
        : '';
      const advice = /^(\{|(up|down|left|right|none)\b)/i.test(line) ? '' : `. ${STRAY_ADVICE}`;
      return this.process.fail(`answered "${plainText(line, 60)}", and ${messageOf(error)}${first}${advice}`);
    }
  }
}

/** The game never waits: a bot that is still thinking misses ticks, and its last move holds. */
export class LiveBot extends Bot {
  private greeted = false;
  private lastTick = -1;

  foresee(match: MatchView): void {
    const { ticks, state, over } = match;
    if (!this.greeted) this.greet(match);
    this.greeted = true;
    if (ticks === this.lastTick || !(over || this.process.isIdle)) return;
    this.lastTick = ticks;
    if (over) this.finish(match, { ticks, ended: 'finished', ...resultOf(this.setup.game, state) });
    else this.consult(match);
  }
}
