import { type Command, NONE } from '../../engine/command.ts';
import type { Controller, Intent } from '../../engine/controller.ts';
import { intentsOf } from '../../engine/controller.ts';
import type { Failure } from '../../engine/errors.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Note } from '../../engine/note.ts';
import type { Options } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import { helloMessage, stateMessage } from '../../games/messages.ts';
import { plainText } from '../../gfx/text.ts';
import { readAnswer } from './answer.ts';
import { type BotLimits, BotProcess } from './process.ts';

export interface BotSetup {
  game: Game;
  options: Options;
  limits: BotLimits;
  /** A log that cannot be written is no fault of the bot's, so it does not forfeit. */
  logFailed(failure: Failure): void;
}

/** An outside program in a seat. As a controller it repeats its last move; `consult` gets the next. */
export class Bot implements Controller {
  note: Note | undefined = undefined;
  protected readonly process: BotProcess;
  private move: Command = NONE;

  constructor(
    command: string,
    private readonly seat: number,
    private readonly setup: BotSetup,
  ) {
    this.process = new BotProcess(command, setup.limits, setup.logFailed);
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
  greet(state: unknown): Promise<unknown> {
    const { game, options } = this.setup;
    return new Promise((resolve) => this.process.ask(helloMessage(game, options, state, this.seat), resolve));
  }

  /** Settles when it has answered or failed. */
  consult(state: unknown, tick: number): Promise<void> {
    return new Promise((resolve) => {
      const message = stateMessage(this.setup.game, state, tick, this.seat);
      this.process.ask(message, (line) => resolve(line === undefined ? undefined : this.take(line)));
    });
  }

  close(): Promise<void> {
    return this.process.stop();
  }

  private take(line: string): Promise<void> | undefined {
    const { pieces } = this.setup.game.rules.seats[this.seat];
    try {
      const { move, note } = readAnswer(line, pieces);
      this.move = move;
      if (note !== this.note && JSON.stringify(note) !== JSON.stringify(this.note)) this.note = note;
      return undefined;
    } catch (error) {
      return this.process.fail(`answered "${plainText(line, 60)}", and ${messageOf(error)}`);
    }
  }
}

/** The game never waits: a bot that is still thinking misses ticks, and its last move holds. */
export class LiveBot extends Bot {
  private greeted = false;
  private asked = -1;

  foresee(state: unknown, tick: number): void {
    if (!this.greeted) this.greet(state);
    this.greeted = true;
    if (tick === this.asked || !this.process.isIdle) return;
    this.asked = tick;
    this.consult(state, tick);
  }
}
