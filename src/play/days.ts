// Each day's challenge, and how one person's days stand.
import { orElse } from '../base/errors.ts';
import { defaultOptions } from '../engine/options.ts';
import { DAILY_TICKS, dailyChoice } from '../games/challenges.ts';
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

export function challengeOn(date: string): { setup: MatchSetup; label: DayLabel } {
  const { game, twist, seed } = dailyChoice(GAMES, dayOf(date));
  const options = defaultOptions(game.rules.options, twist.options);
  const players = standIns(game).map((standIn, seat): Player => (seat === 0 ? HUMAN : (twist.against ?? standIn)));
  const maxTicks = twist.endsInTime ? undefined : DAILY_TICKS;
  return {
    setup: { game, options, players, seed, speed: twist.speed ?? 1, maxTicks },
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
