// What is said of the daily challenge outside its own screen: in the menu and in the scores.

import { GAMES, titleOf } from '../games/index.ts';
import { clockText, plainText, table, thousands } from '../gfx/text.ts';
import { challengeOn, type DailyHistory, historyOf } from '../play/days.ts';
import type { DayScore } from '../store/daily.ts';
import type { DayLabel } from '../store/daily-labels.ts';
import { utcToday } from '../store/dates.ts';
import type { Row } from './menu/menu.ts';
import { type PageLine, section } from './page.ts';
import type { Session } from './session.ts';

export const dayName = ({ game, mode }: DayLabel): string => plainText(`${titleOf(game)} ${mode}`, 60);

export function describeDay({ game, score, ticks, finished }: DayLabel & DayScore): string {
  if (GAMES.find(({ rules }) => rules.id === game)?.rules.kind !== 'duel') return `${thousands(score)} points`;
  if (!finished) return 'gave up';
  return `${score === 0 ? 'drew' : `${score > 0 ? 'won' : 'lost'} by ${Math.abs(score)}`} in ${clockText(ticks)}`;
}

/** The main menu's way to today's challenge. */
export function dailyRow(session: Session, open: () => void): Row {
  // A menu asks for this in every frame, and the file should not be read so often.
  let known: { about: string; at: number } | undefined;
  const describe = (): string => {
    const { hasPlayedToday, streak } = historyOf(session.profile);
    const { label } = challengeOn(utcToday());
    const standing = hasPlayedToday ? 'You have had your try, and can practise.' : 'Your first try counts.';
    return `Today, for everybody: ${dayName(label)}, ${label.twist}. ${standing}${streak ? ` Your streak is ${streak}.` : ''}`;
  };
  return {
    label: 'Daily challenge',
    get about(): string {
      if (!known || performance.now() - known.at > 1000) known = { about: describe(), at: performance.now() };
      return known.about;
    },
    choose: () => {
      known = undefined;
      open();
    },
  };
}

/** One person's last week, for the scores. */
export function dailyLines({ results, streak, longestStreak }: DailyHistory): PageLine[] {
  const rows = results.map((result) => [result.date, dayName(result), describeDay(result)]);
  return rows.length > 0 ? section(`Daily challenge: streak ${streak}, longest ${longestStreak}`, table(rows)) : [];
}
