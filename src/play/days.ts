// Each day's challenge, and how one person's days stand.

import { orElse } from '../base/errors.ts';
import { defaultOptions } from '../engine/options.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import { dailyChoice } from '../games/challenges.ts';
import { GAMES } from '../games/index.ts';
import { HUMAN, type Player, standIns } from '../games/players.ts';
import type { MatchSetup } from '../live/setup.ts';
import { type Daily, type DayResult, lastTry, longestStreak, resultOn, resultsOf, streakOn } from '../store/daily.ts';
import type { DayLabel } from '../store/daily-labels.ts';
import { dayOf, utcToday } from '../store/dates.ts';
import type { Profile } from './profile.ts';

export interface DailyHistory {
  /** The last played first. */
  results: DayResult[];
  hasPlayedToday: boolean;
  streak: number;
  longestStreak: number;
}

const DAILY_SECONDS = 180;
const FIRST_NUMBERED = '2026-01-01';

/** Earlier days have none. */
export const numberOf = (date: string): number | undefined =>
  date < FIRST_NUMBERED ? undefined : dayOf(date) - dayOf(FIRST_NUMBERED) + 1;

export function challengeOn(date: string): { setup: MatchSetup; label: DayLabel; about?: string } {
  const { game, twist, seed } = dailyChoice(GAMES, dayOf(date));
  const options = defaultOptions(game.rules.options, twist.options);
  const players = standIns(game).map((standIn, seat): Player => (seat === 0 ? HUMAN : (twist.against ?? standIn)));
  const { speed = 1, seconds = DAILY_SECONDS, handicap, about } = twist;
  const maxTicks = seconds === Infinity ? undefined : seconds * TICKS_PER_SECOND;
  return {
    setup: { game, options, players, seed, speed, maxTicks, handicap },
    about,
    label: { game: game.rules.id, mode: String(options.mode), twist: twist.name },
  };
}

export function storedDaily({ daily }: Profile): Daily {
  // Claiming the try will say what is wrong with the file.
  return orElse(() => daily.file.read(), { tries: [] });
}

export function historyIn(daily: Daily, who: string): DailyHistory {
  const [own, today] = [lastTry(daily, who), utcToday()];
  return {
    results: own ? resultsOf(own) : [],
    hasPlayedToday: resultOn(today, own) !== undefined,
    streak: streakOn(today, own),
    longestStreak: own ? longestStreak(own) : 0,
  };
}

export const historyOf = (profile: Profile): DailyHistory => historyIn(storedDaily(profile), profile.daily.who);
