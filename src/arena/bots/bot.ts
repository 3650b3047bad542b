import { type Command, commandFor, DIRECTION_NAMES, type Direction, NONE } from '../../engine/command.ts';
import type { Controller } from '../../engine/controller.ts';
import type { Failure } from '../../engine/errors.ts';
import type { Options } from '../../engine/options.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import type { Game } from '../../games/game.ts';
import { plainText } from '../../gfx/text.ts';
import { type BotLimits, BotProcess } from './process.ts';

const PROTOCOL = 1;

export interface BotSetup {
  game: Game;
  options: Options;
  limits: BotLimits;
  /** A log that cannot be written is no fault of the bot's, so it does not forfeit. */
  logFailed(failure: Failure): void;
}

/** An outside program in a seat. As a controller it repeats its last move; `consult` gets the next. */
export class Bot implements Controller {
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

  /** Sends the hello, which comes before any `consult`. Settles when it has answered or failed. */
  greet(state: unknown): Promise<unknown> {
    const { game, options } = this.setup;
    const hello = { type: 'hello', protocol: PROTOCOL, game: game.rules.id, seat: game.rules.seats[this.seat].id };
    const message = { ...hello, ticksPerSecond: TICKS_PER_SECOND, options, ...game.observer.constants(state) };
    return new Promise((resolve) => this.process.ask(message, resolve));
  }

  /** Settles when it has answered or failed. */
  consult(state: unknown, tick: number): Promise<void> {
    return new Promise((resolve) => {
      const message = { type: 'state', tick, ...this.setup.game.observer.observe(state, this.seat) };
      this.process.ask(message, (line) => resolve(line === undefined ? undefined : this.take(line)));
    });
  }

  close(): Promise<void> {
    return this.process.stop();
  }

  private take(line: string): Promise<void> | undefined {
    const { pieces } = this.setup.game.rules.seats[this.seat];
    const words = line.toLowerCase().split(/\s+/);
    const directions = words.map((word) => DIRECTION_NAMES.indexOf(word));
    if (directions.length !== pieces || directions.includes(-1)) {
      const wanted = pieces === 1 ? 'one' : `${pieces} words, each one`;
      return this.process.fail(`answered "${plainText(line, 60)}", and not ${wanted} of up, down, left, right, none`);
    }
    this.move = directions.reduce((move, direction, piece) => move | commandFor(piece, direction as Direction), 0);
    return undefined;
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
