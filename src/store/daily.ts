// Each person's tries at the daily challenge. The clock may have been wrong for any of them, so a later try need not
// have a later date.
import * as v from 'valibot';
import { memoPer } from '../base/memo.ts';
import { type DayLabel, firstLabelOn } from './daily-labels.ts';
import { dayOf } from './dates.ts';
import { JsonFile, type Place } from './json-file.ts';

export interface DayScore {
  /** In a duel, the difference in points. */
  score: number;
  ticks: number;
  finished: boolean;
  /** How it went: for a duel w or l for each point, and otherwise for each part 0 to 7, or x for a life lost. */
  story?: string;
}

export interface DayResult extends DayLabel, DayScore {
  date: string;
  /** Days in a row, up to that date. */
  streak?: number;
}

/** A person's last try that counted. */
export interface DailyTry extends DayResult {
  /** Who they are on a server, and empty at home, where a new name must not buy a new try. */
  who: string;
  name: string;
  streak: number;
  /** The longest streak before this try. */
  longest?: number;
  /** Their tries before this one, the last played first. */
  earlier?: DayResult[];
}

export interface Daily {
  /** The latest comes last. A change makes a new list, so what is worked out from one can be kept. */
  tries: DailyTry[];
}

export type DailyFile = JsonFile<Daily>;

export const MAX_PEOPLE = 10_000;
const KEPT_TRIES = 7;

export function dailyFile(place: Place): DailyFile {
  const whole = v.pipe(v.number(), v.integer());
  const text = v.string();
  const label = { game: v.optional(text), mode: v.optional(text), twist: v.optional(text) };
  const result = {
    date: v.pipe(text, v.isoDate()),
    ...label,
    score: whole,
    ticks: whole,
    finished: v.boolean(),
    story: v.optional(v.pipe(text, v.regex(/^[wlx0-7]{0,40}$/, 'should be up to 40 of w, l, x and 0 to 7'))),
  };
  const labelled = <T extends { date: string } & Partial<DayLabel>>(one: T): T & DayLabel =>
    ({ ...firstLabelOn(one.date), ...one }) as T & DayLabel;
  const earlier = v.pipe(v.strictObject({ ...result, streak: v.optional(whole) }), v.transform(labelled));
  const one = v.strictObject({
    who: text,
    name: text,
    streak: whole,
    ...result,
    longest: v.optional(whole),
    earlier: v.optional(v.array(earlier)),
  });
  return new JsonFile<Daily>(place, {
    version: 1,
    schema: v.strictObject({ tries: v.optional(v.array(v.pipe(one, v.transform(labelled))), () => []) }),
    maxBytes: 16_000_000,
  });
}

// A start card asks for these in every frame, and a server has thousands of tries.
const lastTries = memoPer<DailyTry[], string, DailyTry | null>(1000);
const boards = memoPer<DailyTry[], string, readonly DailyTry[]>(8);

export function lastTry({ tries }: Daily, who: string): DailyTry | undefined {
  return lastTries(tries).get(who, () => tries.find((one) => one.who === who) ?? null) ?? undefined;
}

/** This try and the earlier ones, the last played first. */
export function resultsOf({ who, name, longest, earlier = [], ...result }: DailyTry): DayResult[] {
  return [result, ...earlier];
}

export function resultOn(date: string, last: DailyTry | undefined): DayResult | undefined {
  return last && resultsOf(last).find((result) => result.date === date);
}

function streakUpTo(day: number, results: readonly DayResult[]): number {
  const result = results.find(({ date }) => dayOf(date) === day);
  return result ? Math.max(result.streak ?? 1, 1 + streakUpTo(day - 1, results)) : 0;
}

/** A streak lasts through today for someone who played yesterday. */
export function streakOn(date: string, last: DailyTry | undefined): number {
  const results = last ? resultsOf(last) : [];
  return streakUpTo(dayOf(date), results) || streakUpTo(dayOf(date) - 1, results);
}

export const longestStreak = (last: DailyTry): number => Math.max(streakOn(last.date, last), last.longest ?? 0);

/** Uses up the day's try as it starts, so that quitting buys no other. */
export function claimTry(
  daily: Daily,
  claim: Pick<DailyTry, 'who' | 'name' | 'date' | keyof DayLabel>,
): 'claimed' | 'used' | 'no-room' {
  const last = lastTry(daily, claim.who);
  if (resultOn(claim.date, last)) return 'used';
  if (!last && daily.tries.length >= MAX_PEOPLE) return 'no-room';
  const claimed = { ...claim, streak: streakOn(claim.date, last) + 1, score: 0, ticks: 0, finished: false };
  const past = last && { longest: longestStreak(last), earlier: resultsOf(last).slice(0, KEPT_TRIES - 1) };
  daily.tries = [...daily.tries.filter((one) => one !== last), { ...claimed, ...past }];
  return 'claimed';
}

/** How a try stands or has ended. Another window may have begun the next day's meanwhile. */
export function updateTry(daily: Daily, who: string, date: string, score: DayScore): void {
  const last = lastTry(daily, who);
  if (!last) return;
  const updated = <T extends DayResult>(result: T): T => (result.date === date ? { ...result, ...score } : result);
  const earlier = last.earlier && { earlier: last.earlier.map(updated) };
  daily.tries = daily.tries.with(daily.tries.indexOf(last), { ...updated(last), ...earlier });
}

/** The best first, and of equals the quickest. A duel that was given up comes last, however it stood. */
export function boardOf({ tries }: Daily, date: string, duel: boolean): readonly DailyTry[] {
  const gaveUp = ({ finished }: DailyTry): number => Number(duel && !finished);
  return boards(tries).get(`${date} ${duel}`, () =>
    tries
      .filter((one) => one.date === date)
      .sort((a, b) => gaveUp(a) - gaveUp(b) || b.score - a.score || a.ticks - b.ticks),
  );
}
