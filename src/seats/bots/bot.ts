// An outside bot is a process that is sent a line of JSON for each tick, and answers with a line. launch.ts starts it,
// process.ts enforces the limits on time and size, and answer.ts reads its move. OutsideBot is its controller.

import { type Failure, messageOf, orElse } from '../../base/errors.ts';
import { type Command, directionOf, NONE } from '../../engine/command.ts';
import {
  type Controller,
  type ControllerFailure,
  type Intent,
  intentsOf,
  type MatchView,
} from '../../engine/controller.ts';
import type { Note } from '../../engine/note.ts';
import { FRAME_MS } from '../../engine/rules.ts';
import type { Game } from '../../games/game.ts';
import { endMessage, helloMessage, stateMessage } from '../../games/messages.ts';
import { type Result, resultOf } from '../../games/report.ts';
import { plainText } from '../../gfx/text.ts';
import { readAnswer } from './answer.ts';
import { ErrorLog } from './error-log.ts';
import { type BotLimits, BotProcess, STRAY_ADVICE, STRAY_LINES } from './process.ts';
import type { BotProgram } from './program.ts';
import type { Warning } from './warnings.ts';

export interface BotSetup {
  game: Game;
  limits: BotLimits;
  /** By seat, the name of each built-in controller. */
  builtIns?: readonly (string | undefined)[];
  /** What the hello's seed comes from, where that must not be the match's seed. */
  botSeed?: number;
  /** For live play, which goes on when the log cannot be written. */
  logFailed?(failure: Failure): void;
}

/** A bot that takes this share of a time limit may pass it on a busier machine. */
const CLOSE = 0.5;
/** Enough of a match to show a bot that does not seed its chance. */
export const KEPT_MOVES = 2000;

/** An outside program in a seat. As a controller it repeats its last move; `consult` gets the next. */
export class OutsideBot implements Controller {
  note: Note | undefined = undefined;
  readonly process: BotProcess;
  /** Its first moves. */
  readonly moves: Command[] = [];
  /** Set if it moved differently when the match was played again. */
  isUnseeded = false;
  private move: Command = NONE;
  private answers = 0;
  private hasMoved = false;
  private wasIllegal = false;
  /** Its answer to the hello. */
  firstLine: string | undefined;
  /** The match and tick of its last message. */
  private asked = { seed: 0, ticks: 0 };

  constructor(
    name: string,
    program: BotProgram,
    readonly seat: number,
    protected readonly setup: BotSetup,
  ) {
    const errors = new ErrorLog(setup.limits.log, setup.logFailed);
    const { id } = setup.game.rules.seats[seat];
    errors.label = () => `[${plainText(name, 200)} as ${id}, seed ${this.asked.seed}, tick ${this.asked.ticks}] `;
    const graded = { game: setup.game.rules.id, seat, opponent: setup.builtIns?.[1 - seat] };
    this.process = new BotProcess(program, graded, setup.limits, errors);
  }

  get meanMoveMs(): number {
    return this.process.times.moves / this.answers;
  }

  /** What this match has shown, once it is finished. */
  get warnings(): Warning[] {
    const { isAhead, times, exit } = this.process;
    const { startMs, turnMs } = this.setup.limits;
    const shown: Partial<Record<Warning, boolean>> = {
      banner: isAhead,
      still: !this.hasMoved,
      illegal: this.wasIllegal,
      unseeded: this.isUnseeded,
      slow: this.meanMoveMs > FRAME_MS,
      slowStart: times.start > CLOSE * startMs,
      slowMove: times.slowest > CLOSE * turnMs,
      lingers: exit === undefined,
      failsAtEnd: exit !== undefined && exit !== 'exited with code 0',
    };
    return (Object.keys(shown) as Warning[]).filter((warning) => shown[warning]);
  }

  get failure(): ControllerFailure | undefined {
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
      this.process.ask(helloMessage(this.setup.game, match, this.seat, this.setup.botSeed), (line) => {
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
      this.process.ask(message, (line) => resolve(line === undefined ? undefined : this.take(line, match.state)));
    });
  }

  /** Tells it how the match ended, and stops it. Two more moves show that it has been a line ahead all along. */
  async finish(match: MatchView, record: Result): Promise<void> {
    this.asked.ticks = match.ticks;
    // A banner hides among the answers of a bot that leaves `end` unanswered.
    if (!this.isMove(this.firstLine ?? '')) await this.process.listen();
    const rest = await this.process.finish(endMessage(this.setup.game, match, this.seat, record));
    if (rest.filter((line) => this.isMove(line.trim())).length > 1) this.process.annul(STRAY_LINES);
  }

  close(): Promise<void> {
    return this.process.stop();
  }

  private get pieces(): number {
    return this.setup.game.rules.seats[this.seat].pieces;
  }

  isMove(line: string): boolean {
    return orElse(() => Boolean(readAnswer(line, this.pieces)), false);
  }

  private isIllegal(move: Command, state: unknown): boolean {
    const { learning, observer } = this.setup.game;
    const direction = directionOf(move, 0);
    if (direction !== NONE && learning?.[this.seat].actions.includes(direction) === false) return true;
    return observer.isIllegal?.(state, this.seat, move) ?? false;
  }

  private take(line: string, state: unknown): Promise<void> | undefined {
    const firstLine = this.answers === 0 ? this.firstLine : undefined;
    try {
      const { move, note } = readAnswer(line, this.pieces);
      this.move = move;
      if (this.answers++ < KEPT_MOVES) this.moves.push(move);
      this.hasMoved ||= move !== NONE;
      this.wasIllegal ||= this.isIllegal(move, state);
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
export class LiveBot extends OutsideBot {
  private greeted = false;
  private lastTick = -1;

  prefetch(match: MatchView): void {
    const { ticks, state, over } = match;
    if (!this.greeted) this.greet(match);
    this.greeted = true;
    if (ticks === this.lastTick || !(over || this.process.isIdle)) return;
    this.lastTick = ticks;
    if (over) this.finish(match, { ticks, ended: 'finished', ...resultOf(this.setup.game, state) });
    else this.consult(match);
  }
}
