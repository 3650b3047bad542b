import { type Command, NONE } from './command.ts';
import type { Controller, Strategy } from './controller.ts';
import type { Options } from './options.ts';
import { createRandom, type Random } from './random.ts';
import type { GameEvent, Input, Rules, Status } from './rules.ts';

export function seatRandom(seed: number, seat: number): Random {
  return createRandom(seed, seat + 1);
}

export function createControllers<S>(strategies: readonly Strategy<S>[], seed: number): Controller<S>[] {
  return strategies.map((strategy, seat) => strategy.create(seatRandom(seed, seat), seat));
}

/** One game from start to end, and the only game loop: every input, live or headless, goes through `apply`. */
export class Match<S = unknown> {
  readonly state: S;
  ticks = 0;
  status: Status;
  /** Sees each input that counts. The input is reused, so copy what you keep. */
  onInput: ((input: Input) => void) | undefined;
  private readonly input: { commands: Command[]; waiting: boolean };

  constructor(
    readonly rules: Rules<S>,
    readonly seed: number,
    readonly options: Options,
    /** One for each seat, unless all input is applied from outside. Any may be replaced between two ticks. */
    readonly controllers: Controller<S>[] = [],
  ) {
    this.state = rules.create(seed, options);
    this.status = rules.status(this.state);
    this.input = { commands: rules.seats.map(() => NONE), waiting: false };
  }

  get over(): boolean {
    return this.status === 'over';
  }

  /** Whether it stands before a serve, where a waiting input counts. */
  get waits(): boolean {
    return typeof this.status === 'object' && this.status.waits !== undefined;
  }

  /** One tick, as the controllers decide it. */
  step(events?: GameEvent[]): void {
    const { input, controllers, state } = this;
    if (this.over) return;
    for (let seat = 0; seat < controllers.length; seat++) input.commands[seat] = controllers[seat].decide(state);
    this.apply(input, events);
  }

  apply(input: Input, events?: GameEvent[]): void {
    if (input.waiting ? !this.waits : this.over) return;
    this.onInput?.(input);
    this.rules.step(this.state, input, events);
    this.status = this.rules.status(this.state);
    if (!input.waiting) this.ticks++;
  }

  run(maxTicks: number): void {
    while (this.ticks < maxTicks && !this.over) this.step();
  }
}
