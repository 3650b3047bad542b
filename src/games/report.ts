// What a match comes to, as data.
import type { Options } from '../engine/options.ts';
import { type Rules, winnerOf } from '../engine/rules.ts';

/** The game's own fields of a match in `sim --json`. */
export type Result = Record<string, string | number | boolean | number[] | Record<string, string> | null>;

/** What is possible in one match. Intervals allow for all of it, and never leave it. */
export interface Range {
  least: number;
  most: number;
  /** Set if `most` is far beyond usual play. Intervals then allow for twice the highest value that was seen. */
  isFar?: boolean;
}

/** Something that is counted in each match. An array holds one value for each seat. */
export interface Count<R = Result> {
  of(result: R): number | number[];
  /** Without it, any number from 0 up. */
  range?(options: Options): Range;
}

/** A figure that `sim` sums up over the matches that were played. */
export interface Measure<R = Result> extends Count<R> {
  key: string;
  title: string;
  /** Makes it a share: of the matches, where `of` gives 1 or 0, or else of the total of `of` and `misses`. */
  isShare?: boolean;
  misses?: Count<R>;
  /** Set if a forfeit decides it, as it does a win. */
  countsForfeits?: boolean;
}

export interface Report<S = unknown, R extends Result = Result> {
  /** All of a result but its `winner` or `score`, which come from the rules. */
  details(state: S): Omit<R, 'winner' | 'score'>;
  measures: readonly Measure<R>[];
  /** In a duel, the first seat's lead. It orders entrants who have won equally often. */
  margin?(result: R): number;
  widestMargin?(options: Options): number;
  /** The most ticks that the rules let a match take, if they have a clock. */
  longest?(options: Options): number;
}

export const farRange = (least: number, most = Infinity): Range => ({ least, most, isFar: true });

export const rangeOf = (count: Count | undefined, options: Options): Range => count?.range?.(options) ?? farRange(0);

/** The length of a match, as a measure of any game. */
export function ticksOf(report: Report, maxTicks: number): Measure {
  const range = (options: Options): Range => farRange(0, Math.min(maxTicks, report.longest?.(options) ?? Infinity));
  return { key: 'ticks', title: 'ticks', of: ({ ticks }) => Number(ticks), range };
}

export function resultOf({ rules, report }: { rules: Rules; report: Report }, state: unknown): Result {
  if (rules.kind === 'score') return { score: rules.returns(state)[0], ...report.details(state) };
  const winner = winnerOf(rules, state);
  return { winner: winner === undefined ? null : rules.seats[winner].id, ...report.details(state) };
}

export function bySeat<T>({ seats }: Rules, values: readonly T[]): Record<string, T> {
  return Object.fromEntries(seats.map(({ id }, seat) => [id, values[seat]]));
}
