// What is said of the daily challenge outside its own screen: in the menu and in the scores.

import { gameWithId, titleOf } from '../games/index.ts';
import { clockText, plainText, table, thousands } from '../gfx/text.ts';
import { type DailyHistory, numberOf } from '../play/days.ts';
import type { DayScore } from '../store/daily.ts';
import type { DayLabel } from '../store/daily-labels.ts';
import { minutesLeftToday } from '../store/dates.ts';
import { type PageLine, section } from './page.ts';

export const dayName = ({ game, mode }: DayLabel): string => plainText(`${titleOf(game)} ${mode}`, 60);

export function describeDay({ game, score, ticks, finished }: DayLabel & DayScore): string {
  if (gameWithId(game)?.rules.kind !== 'duel') return `${thousands(score)} points`;
  if (!finished) return 'gave up';
  return `${score === 0 ? 'drew' : `${score > 0 ? 'won' : 'lost'} by ${Math.abs(score)}`} in ${clockText(ticks)}`;
}

export function timeToNext(): string {
  const minutes = minutesLeftToday();
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
}

export const dayTitle = (date: string): string => `Daily ${numberOf(date) ?? date}`;

/** One person's last week, for the scores. */
export function dailyLines({ results, streak, longestStreak }: DailyHistory): PageLine[] {
  const rows = results.map((result) => [result.date, dayName(result), describeDay(result)]);
  return rows.length > 0 ? section(`Daily challenge: streak ${streak}, longest ${longestStreak}`, table(rows)) : [];
}
