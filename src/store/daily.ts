import * as v from 'valibot';
import { memoPer } from '../engine/memo.ts';
import { dayOf } from './dates.ts';
import { JsonFile, type Place } from './json-file.ts';

/** A person's last try that counted. */
export interface Try {
  /** Their login name on a server, and empty at home, where a new name must not buy a new try. */
  who: string;
  name: string;
  date: string;
  /** Days in a row, up to that date. */
  streak: number;
  /** In a duel, the difference in points. */
  score: number;
  ticks: number;
  finished: boolean;
  /** The longest streak before this try. */
  longest?: number;
  /** Their tries before this one, the latest first. */
  earlier?: DayResult[];
}

export type DayResult = Pick<Try, 'date' | 'score' | 'ticks' | 'finished'>;

export interface Daily {
  /** The latest comes last. A change makes a new list, so what is worked out from one can be kept. */
  tries: Try[];
}

export type DailyFile = JsonFile<Daily>;

/** Past this many people, one whose streak has ended makes room. */
const MAX_PEOPLE = 10_000;
const KEPT_TRIES = 7;

export function dailyFile(place: Place): DailyFile {
  const whole = v.pipe(v.number(), v.integer());
  const text = v.string();
  const result = { date: v.pipe(text, v.isoDate()), score: whole, ticks: whole, finished: v.boolean() };
  const one = v.strictObject({
    who: text,
    name: text,
    streak: whole,
    ...result,
    longest: v.optional(whole),
    earlier: v.optional(v.array(v.strictObject(result))),
  });
  return new JsonFile(place, {
    version: 1,
    schema: v.strictObject({ tries: v.optional(v.array(one), () => []) }),
    maxBytes: 8_000_000,
  });
}

// A start card asks for these in every frame, and a server has thousands of tries.
const lastTries = memoPer<Try[], string, Try | null>(1000);
const boards = memoPer<Try[], string, readonly Try[]>(8);

export function lastTry({ tries }: Daily, who: string): Try | undefined {
  return lastTries(tries).get(who, () => tries.find((one) => one.who === who) ?? null) ?? undefined;
}

/** A streak lasts through today for someone who played yesterday. */
export function streakOn(date: string, last: Try | undefined): number {
  return last && dayOf(date) - dayOf(last.date) <= 1 ? last.streak : 0;
}

export const longestStreak = ({ streak, longest = 0 }: Try): number => Math.max(streak, longest);

/** This try and the earlier ones, the latest first. */
export function resultsOf({ date, score, ticks, finished, earlier = [] }: Try): DayResult[] {
  return [{ date, score, ticks, finished }, ...earlier];
}

/** Uses up the day's try as it starts, so that quitting buys no other. Returns whether it was still there. */
export function claimTry(daily: Daily, { who, name, date }: Pick<Try, 'who' | 'name' | 'date'>): boolean {
  const last = lastTry(daily, who);
  const replaced = last ?? (daily.tries.length >= MAX_PEOPLE ? daily.tries[0] : undefined);
  if (last ? last.date >= date : streakOn(date, replaced) > 0) return false;
  const claimed = { who, name, date, streak: streakOn(date, last) + 1, score: 0, ticks: 0, finished: false };
  const past = last && { longest: longestStreak(last), earlier: resultsOf(last).slice(0, KEPT_TRIES - 1) };
  daily.tries = [...daily.tries.filter((one) => one !== replaced), { ...claimed, ...past }];
  return true;
}

export function finishTry(
  daily: Daily,
  who: string,
  date: string,
  outcome: Pick<Try, 'score' | 'ticks' | 'finished'>,
): void {
  const last = lastTry(daily, who);
  if (last?.date === date) daily.tries = daily.tries.with(daily.tries.indexOf(last), { ...last, ...outcome });
}

/** The best first, and of equals the quickest. A duel that was given up comes last, however it stood. */
export function boardOf({ tries }: Daily, date: string, duel: boolean): readonly Try[] {
  const gaveUp = ({ finished }: Try): number => Number(duel && !finished);
  return boards(tries).get(`${date} ${duel}`, () =>
    tries
      .filter((one) => one.date === date)
      .sort((a, b) => gaveUp(a) - gaveUp(b) || b.score - a.score || a.ticks - b.ticks),
  );
}
