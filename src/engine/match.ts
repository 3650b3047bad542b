// The engine knows no game. A game gives it rules (rules.ts), which step a plain state by one input a tick, and
// controllers (controller.ts), which each decide one command a tick. A Match joins the two. All chance comes from the
// seed (random.ts), so the seed, the options and the inputs are the whole match.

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

/** One game from start to end, and the only game loop: every input, live or headless, goes through `take`. */
export class Match<S = unknown> {
  readonly state: S;
  ticks: number;
  private listeners: readonly ((input: Input) => void)[] = [];
  private readonly input: { commands: Command[]; waiting: boolean };

  constructor(
    readonly rules: Rules<S>,
    readonly seed: number,
    readonly options: Options,
    /** One for each seat, unless all input is applied from outside. Any may be replaced between two ticks. */
    readonly controllers: Controller<S>[] = [],
    /** To go on from a copy of this, and not from the start. */
    from?: { state: S; ticks: number },
  ) {
    this.state = from ? rules.clone(from.state) : rules.create(seed, options);
    this.ticks = from?.ticks ?? 0;
    this.input = { commands: rules.seats.map(() => NONE), waiting: false };
  }

  get status(): Status {
    return this.rules.status(this.state);
  }

  get over(): boolean {
    return this.status === 'over';
  }

  /** Whether it stands before a serve, where a waiting input counts. */
  get waits(): boolean {
    const { status } = this;
    return typeof status === 'object' && status.waits !== undefined;
  }

  /** `listener` sees each input that counts, before it is taken. The input is reused. Returns the way to stop. */
  listen(listener: (input: Input) => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  /** One tick, as the controllers decide it. */
  step(events?: GameEvent[]): void {
    if (!this.over) this.take(this.decide(), events);
  }

  /** An input that was decided elsewhere: a move before a serve, or one from a log. */
  apply(input: Input, events?: GameEvent[]): void {
    if (input.waiting ? this.waits : !this.over) this.take(input, events);
  }

  run(maxTicks: number): void {
    while (this.ticks < maxTicks && !this.over) this.take(this.decide());
  }

  private decide(): Input {
    const { input, controllers, state } = this;
    for (let seat = 0; seat < controllers.length; seat++) input.commands[seat] = controllers[seat].decide(state);
    return input;
  }

  private take(input: Input, events?: GameEvent[]): void {
    for (let at = 0; at < this.listeners.length; at++) this.listeners[at](input);
    this.rules.step(this.state, input, events);
    if (!input.waiting) this.ticks++;
  }
}
