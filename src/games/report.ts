// What a match comes to, as data.
import type { Options } from '../engine/options.ts';
import { type Rules, winnerOf } from '../engine/rules.ts';

/** The game's own fields of a match in `sim --json`. */
export type Result = Record<string, string | number | boolean | number[] | Record<string, string> | null>;

/** A figure that `sim` sums up over many matches. An array holds one value for each seat. */
export interface Measure<R = Result> {
  key: string;
  title: string;
  of(result: R): number | number[];
  /** Makes it a share: the total of `of` over the total of this. */
  outOf?(result: R): number | number[];
}

export interface Report<S = unknown, R extends Result = Result> {
  /** All of a result but its `winner` or `score`, which come from the rules. */
  details(state: S): Omit<R, 'winner' | 'score'>;
  measures: readonly Measure<R>[];
  /** What a match counts as in the figures when these seats forfeit it: never better for them than any way to play on. */
  forfeited?(result: R, seats: readonly number[], options: Options): Partial<R>;
  /** In a duel, the first seat's lead. It orders entrants who have won equally often. */
  margin?(result: R): number;
}

export function resultOf({ rules, report }: { rules: Rules; report: Report }, state: unknown): Result {
  if (rules.kind === 'score') return { score: rules.returns(state)[0], ...report.details(state) };
  const winner = winnerOf(rules, state);
  return { winner: winner === undefined ? null : rules.seats[winner].id, ...report.details(state) };
}

export function bySeat<T>({ seats }: Rules, values: readonly T[]): Record<string, T> {
  return Object.fromEntries(seats.map(({ id }, seat) => [id, values[seat]]));
}
