// Dates. Those of the daily challenge are UTC, so that a day is the same for everybody.
import { UsageError } from '../base/errors.ts';

const DAY_MS = 86_400_000;

export const dayOf = (date: string): number => Date.parse(date) / DAY_MS;
export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
export const utcToday = (): string => dateOf(Date.now() / DAY_MS);

/** Until the next day begins. */
export const minutesLeftToday = (): number => Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 60_000);

/** A typed date, which may not lie ahead. */
export function readDate(typed: string): string {
  const date = typed.trim();
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || !(dayOf(date) >= 0) || dateOf(dayOf(date)) !== date)
    throw new UsageError(`--date should be a day since 1970 as YYYY-MM-DD, such as ${utcToday()}.`);
  if (date > utcToday())
    throw new UsageError(`The challenge for ${date} is not out yet. Today is ${utcToday()} in UTC.`);
  return date;
}

/** YYYY-MM-DD HH:MM, by this machine's clock. */
export function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
