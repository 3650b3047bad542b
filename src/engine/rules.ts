// The contract between a game's rules and everything that runs them.
import type { Command } from './command.ts';
import type { Point } from './geometry.ts';
import type { Option, Options } from './options.ts';

export const TICKS_PER_SECOND = 60;
export const FRAME_MS = 1000 / TICKS_PER_SECOND;

/** A fact that a step reports, in the game's own coordinates. Sounds and effects hang on these. */
export interface GameEvent extends Point {
  type: string;
  value: number;
}

export interface Seat {
  /** Also the name of its flag. */
  id: string;
  /** How many things it moves. */
  pieces: number;
}

/** All that comes into a match from outside. The seed, the options and a list of these are the whole match. */
export interface Input {
  /** One for each seat. */
  readonly commands: readonly Command[];
  /** Set only in an interlude that waits. Such a step takes no tick, and moves only what may move before a serve. */
  readonly waiting?: boolean;
}

/** A break in play. It takes no ticks of the match, so headless runs never see it. */
export interface Interlude {
  /** How long it is shown when it does not wait. */
  ticks: number;
  /**
   * Set if paddles may move in it. It lasts until a human says go: to serve, or to end what is shown as a pause. A
   * `moment` also ends by itself.
   */
  waits?: 'serve' | 'pause' | 'moment';
}

export type Status = 'play' | 'over' | Interlude;

export interface Rules<S = unknown> {
  id: string;
  /** Goes up if the same inputs ever come to give another match. */
  version: number;
  /** A duel is won by the seat with the higher return. A score is the first seat's return. */
  kind: 'duel' | 'score';
  seats: readonly Seat[];
  options: readonly Option[];
  create(seed: number, options: Options): S;
  /** With `reseed` the copy has a chance of its own, for whoever must not know the future. */
  clone(state: S, reseed?: number): S;
  /** The only thing that changes a state. It does nothing once the match is over. */
  step(state: S, input: Input, events?: GameEvent[]): void;
  status(state: S): Status;
  /** What each seat has earned so far. */
  returns(state: S): readonly number[];
  /** More numbers by which a replay checks a state. They may never change within a version. */
  fingerprint?(state: S): readonly number[];
}

/** The seat that has won a duel, once one has. */
export function winnerOf<S>(rules: Rules<S>, state: S): number | undefined {
  if (rules.kind !== 'duel' || rules.status(state) !== 'over') return undefined;
  const [first, second] = rules.returns(state);
  return first === second ? undefined : Number(second > first);
}
