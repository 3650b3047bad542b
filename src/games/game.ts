import { unknownName } from '../engine/errors.ts';
import type { Options, Result, Rules, Seat, Strategy } from '../engine/rules.ts';
import type { View } from '../gfx/view.ts';
import type { Models } from './models.ts';

/** A flag of the game's own. Without a range it is a switch. */
export interface GameOption {
  name: string;
  summary: string;
  usual: number;
  range?: readonly [number, number];
}

/** A figure that `sim` sums up over many matches. An array holds one value for each seat. */
export interface Measure<R = Result> {
  key: string;
  title: string;
  of(result: R): number | number[];
  /** Makes it a share: the total of `of` over the total of this. */
  outOf?(result: R): number | number[];
}

/** How an event sounds. */
export interface Cue {
  /** A file in sounds/, without its ending. */
  sound: string;
  /** Worth the terminal's bell, where there is no sound. */
  big?: boolean;
}

/** What an outside bot is told. Fields may be added, and never renamed or removed. */
export interface BotView<S = unknown> {
  /** For the hello. */
  constants: object;
  observe(state: S, seat: number): object;
}

/** All that the arcade knows of a game. Commands, screens and runs are built from this alone. */
export interface Game<S = unknown, R extends Result = Result> extends Rules<S> {
  id: string;
  aliases: readonly string[];
  title: string;
  summary: string;
  /** A few short lines for the help screen. */
  howToPlay: readonly string[];
  options: readonly GameOption[];
  view: View<S>;
  result(state: S): R;
  measures: readonly Measure<R>[];
  bots: BotView<S>;
  models?: Models<S>;
  /** By the type of event. */
  cues: Readonly<Record<string, Cue>>;
  /** Loops while the match is in play. */
  music?: string;
  /** Ticks from the end of a match to the next. Without this, the next waits for a key. */
  restartAfter?(state: S): number;
}

export const HUMAN = 'human';

/** Who sits in a seat. */
export type Player = Strategy | typeof HUMAN;

export function playerName(player: Player): string {
  return player === HUMAN ? HUMAN : player.name;
}

export function usualOptions(game: Game): Options {
  return Object.fromEntries(game.options.map(({ name, usual }) => [name, usual]));
}

/** The options that were changed, as their flags without the dashes: `level 5`, `endless`. */
export function unusualOptions(game: Game, options: Options): string[] {
  return game.options
    .filter(({ name, usual }) => options[name] !== usual)
    .map(({ name, range }) => (range ? `${name} ${options[name]}` : name));
}

export function builtInStrategy(seat: Seat, name: string): Strategy {
  const strategy = seat.strategies.find((known) => known.name === name.toLowerCase());
  if (strategy) return strategy;
  throw unknownName(`--${seat.id} controller`, name, [HUMAN, ...seat.strategies.map((known) => known.name)]);
}

export function builtInPlayer(seat: Seat, name: string): Player {
  return name.toLowerCase() === HUMAN ? HUMAN : builtInStrategy(seat, name);
}

export function standIn(seat: Seat): Strategy {
  return builtInStrategy(seat, seat.standIn);
}

export function bySeat<T>(game: Game, values: readonly T[]): Record<string, T> {
  return Object.fromEntries(game.seats.map(({ id }, seat) => [id, values[seat]]));
}

/** Whether its matches have a winner, and not a score. */
export function isDuel(game: Game): boolean {
  return 'winner' in game.result(game.create(0, usualOptions(game)));
}
