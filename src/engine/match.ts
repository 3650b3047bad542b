import { type Command, NONE } from './command.ts';
import { createRandom, type Random } from './random.ts';
import type { Controller, GameEvent, Options, Rules, Strategy } from './rules.ts';

export function seatRandom(seed: number, seat: number): Random {
  return createRandom(seed, seat + 1);
}

export function createControllers<S>(strategies: readonly Strategy<S>[], seed: number): Controller<S>[] {
  return strategies.map((strategy, seat) => strategy.create(seatRandom(seed, seat), seat));
}

/** One game from start to end, and the only game loop: live and headless play both call `step`. */
export class Match<S = unknown> {
  readonly state: S;
  ticks = 0;
  private readonly commands: Command[];

  constructor(
    readonly rules: Rules<S>,
    readonly seed: number,
    options: Options,
    /** One for each seat. Any may be replaced between two ticks. */
    readonly controllers: Controller<S>[],
  ) {
    this.state = rules.create(seed, options);
    this.commands = controllers.map(() => NONE);
  }

  get over(): boolean {
    return this.rules.isOver(this.state);
  }

  step(events?: GameEvent[]): void {
    const { commands, controllers, state } = this;
    for (let seat = 0; seat < controllers.length; seat++) commands[seat] = controllers[seat].decide(state);
    this.rules.step(state, commands, events);
    this.ticks++;
  }

  run(maxTicks: number): void {
    while (this.ticks < maxTicks && !this.over) this.step();
  }
}
