import type { Command, Direction } from './command.ts';

/** `hold` needs a terminal that reports releases. `tap` and `glide` make do with presses. */
export type SteerStyle = 'hold' | 'tap' | 'glide';

export interface Press {
  direction: Direction;
  style: SteerStyle;
  /** When the key arrived, in milliseconds from any fixed start. */
  time: number;
  /** How many ticks the match makes in the time of one. */
  speed: number;
}

/** The controller of a human: it turns what the hands do into one command a tick. */
export interface Steering<S = unknown> {
  /** Paddles go up and down in a SteerStyle; walkers take turns, and never need a key held. */
  readonly kind: 'paddle' | 'walker';
  /** Whether the next tick could move something. */
  readonly busy: boolean;
  decide(state: S): Command;
  press(press: Press): void;
  release?(direction: Direction): void;
  /** The mouse is at this height, in the game's coordinates. */
  point?(y: number): void;
  /** Forgets all input, for when releases may have been missed. */
  stop(): void;
  /** One that goes on as this would with no more input, and leaves this as it is. It steers a picture drawn ahead. */
  copy?(): Pick<Steering<S>, 'decide'>;
}
