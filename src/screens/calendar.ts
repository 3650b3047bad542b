// The last weeks of daily challenges, as lines.

import { PALETTE } from '../gfx/color.ts';
import { MEDAL_INKS } from '../gfx/medals.ts';
import type { DayMark } from '../play/day-medals.ts';
import { dateOf, dayOf, utcToday } from '../store/dates.ts';
import type { Span } from './widgets/text-box.ts';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const WEEKDAYS = 'Mo Tu We Th Fr Sa Su'.split(' ');
/** Each has a letter, so that it does not go by colour alone. */
const MARKS: Readonly<Record<DayMark, Span>> = {
  gold: ['G', MEDAL_INKS.gold],
  silver: ['S', MEDAL_INKS.silver],
  bronze: ['B', MEDAL_INKS.bronze],
  tried: ['•', PALETTE.green],
};
/** 1970 began on a Thursday. */
const FIRST_WEEKDAY = 3;
export const CALENDAR_WIDTH = 35;

/** It ends with today's week, or with that of the `chosen` day if that would be out of sight. */
export function calendarLines(marks: ReadonlyMap<string, DayMark>, chosen: string, weeks: number): Span[][] {
  const mondayOf = (day: number): number => day - ((day + FIRST_WEEKDAY) % 7);
  const today = dayOf(utcToday());
  const first = Math.min(mondayOf(today) - 7 * (weeks - 1), mondayOf(dayOf(chosen)));
  const cell = (day: number): Span[] => {
    const date = dateOf(day);
    const mark = marks.get(date);
    const [letter, ink] = mark ? MARKS[mark] : [' ', day > today ? PALETTE.faint : PALETTE.dim];
    const [open, close] = date === chosen ? '[]' : '  ';
    return [
      [open, PALETTE.bright],
      [`${Number(date.slice(8))}`.padStart(2) + letter, date === chosen && !mark ? PALETTE.bright : ink],
      [close, PALETTE.bright],
    ];
  };
  const monthOf = (day: number): string => `${MONTHS[Number(dateOf(day).slice(5, 7)) - 1]} ${dateOf(day).slice(0, 4)}`;
  const months = [...new Set([first, first + 7 * weeks - 1].map(monthOf))].join(' – ');
  return [
    [[` ${months}`, PALETTE.cyan]],
    [[WEEKDAYS.map((name) => ` ${name}  `).join(''), PALETTE.dim]],
    ...Array.from({ length: weeks }, (_, week) => WEEKDAYS.flatMap((_name, at) => cell(first + 7 * week + at))),
  ];
}
