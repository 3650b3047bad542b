// The contract between a game's rules and everything that runs them.
import type { Command } from './command.ts';
import type { Point } from './geometry.ts';
import type { Random } from './random.ts';
import type { Steering } from './steering.ts';

export const TICKS_PER_SECOND = 60;

/** A fact that a step reports, in the game's own coordinates. Sounds and effects hang on these. */
export interface GameEvent extends Point {
  type: string;
  value: number;
}

/** The values of a game's own flags. A switch is 0 or 1. */
export type Options = Readonly<Record<string, number>>;

/** The game's own fields of a match in `sim --json`. Scores go by `score`, or else by `winner`, a seat's id. */
export type Result = Record<string, string | number | boolean | number[] | null>;

/** What a controller means to do with one of its pieces, for people to see. */
export interface Intent {
  piece: number;
  label: string;
  target?: Point;
  path?: readonly Point[];
}

export interface Controller<S = unknown> {
  /** Must leave the state as it is, and cope with being asked first at any tick. */
  decide(state: S): Command;
  /** In live play, shows it the state that it will decide on, a frame ahead. */
  foresee?(state: S, tick: number): void;
  /** Must not change what it decides later. */
  explain?(state: S): Intent[];
  /** Set, to a sentence that says why, once it can no longer play. */
  readonly failure?: string;
  /** It has left its seat for good. */
  close?(): unknown;
}

/** A named way to fill a seat. */
export interface Strategy<S = unknown> {
  name: string;
  summary: string;
  /** It searches, so a server has to ration it. */
  thinksHard?: boolean;
  create(random: Random, seat: number): Controller<S>;
}

export interface Seat<S = unknown> {
  /** Also the name of its flag. */
  id: string;
  title: string;
  /** How many things it moves, if more than one. */
  pieces?: number;
  strategies: readonly Strategy<S>[];
  /** The strategy that takes the seat when one is needed and none was named. */
  standIn: string;
  /** Who plays when no flag says. A seat without this is offered on a join screen. */
  usual?: string;
  createSteering(random: Random): Steering<S>;
}

/** A break in play. It takes no ticks of the match, so headless runs never see it. */
export interface Interlude {
  /** How long it is shown when it does not wait. */
  ticks: number;
  /** Set if it lasts until a human says go: to serve, or to end what is shown as a pause. */
  waits?: 'serve' | 'pause';
}

export interface Rules<S = unknown> {
  seats: readonly Seat<S>[];
  create(seed: number, options: Options): S;
  clone(state: S): S;
  /** Advances one tick in place, with one command for each seat. */
  step(state: S, commands: readonly Command[], events?: GameEvent[]): void;
  isOver(state: S): boolean;
  result(state: S): Result;
  interlude(state: S): Interlude | undefined;
  /** Moves only what a player may move while the match waits. */
  warmUp?(state: S, commands: readonly Command[]): void;
}
