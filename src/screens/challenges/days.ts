// Each day's challenge, and what is said of it outside its own screen: in the menu and in the scores.

import { defaultOptions } from '../../engine/options.ts';
import { DAILY_TICKS, dailyChoice } from '../../games/challenges.ts';
import { GAMES, titleOf } from '../../games/index.ts';
import type { Player } from '../../games/players.ts';
import { HUMAN, standIns } from '../../games/players.ts';
import { clockText, plainText, table, thousands } from '../../gfx/text.ts';
import type { MatchSetup } from '../../live/setup.ts';
import type { Daily, DayResult, Try } from '../../store/daily.ts';
import { lastTry, longestStreak, resultOn, resultsOf, streakOn } from '../../store/daily.ts';
import type { DayLabel } from '../../store/daily-labels.ts';
import { dayOf, utcToday } from '../../store/dates.ts';
import type { Row } from '../menu/menu.ts';
import type { PageLine } from '../page.ts';
import { section } from '../page.ts';
import type { Session } from '../session.ts';

export function challengeOn(date: string): { setup: MatchSetup; label: DayLabel; title: string } {
  const { game, twist, seed } = dailyChoice(GAMES, dayOf(date));
  const options = defaultOptions(game.rules.options, twist.options);
  const players = standIns(game).map((standIn, seat): Player => (seat === 0 ? HUMAN : (twist.against ?? standIn)));
  const setup = {
    game,
    options,
    players,
    seed,
    speed: twist.speed ?? 1,
    maxTicks: twist.endsInTime ? undefined : DAILY_TICKS,
  };
  const label = { game: game.rules.id, mode: String(options.mode), twist: twist.name };
  return { setup, label, title: `${nameOf(label)}, ${twist.name}` };
}

export const nameOf = ({ game, mode }: DayLabel): string => plainText(`${titleOf(game)} ${mode}`, 60);

export function storedDaily({ host }: Session): Daily {
  try {
    return host.daily.file.read();
  } catch {
    // Claiming the try will say what is wrong with the file.
    return { tries: [] };
  }
}

/** The main menu's way to today's challenge. */
export function dailyRow(session: Session, open: () => void): Row {
  // A menu asks for this in every frame, and the file should not be read so often.
  let known: { about: string; at: number } | undefined;
  const describe = (): string => {
    const today = utcToday();
    const own = lastTry(storedDaily(session), session.host.daily.who);
    const streak = streakOn(today, own);
    const standing = resultOn(today, own) ? 'You have had your try, and can practise.' : 'Your first try counts.';
    return `Today, for everybody: ${challengeOn(today).title}. ${standing}${streak ? ` Your streak is ${streak}.` : ''}`;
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

export function describeResult({ game, score, ticks, finished }: Omit<DayResult, 'date'>): string {
  if (GAMES.find(({ rules }) => rules.id === game)?.rules.kind !== 'duel') return `${thousands(score)} points`;
  if (!finished) return 'gave up';
  return `${score === 0 ? 'drew' : `${score > 0 ? 'won' : 'lost'} by ${Math.abs(score)}`} in ${clockText(ticks)}`;
}

/** One person's last week, for the scores. */
export function dailyLines(own: Try | undefined): PageLine[] {
  if (!own) return [];
  const rows = resultsOf(own).map((result) => [result.date, nameOf(result), describeResult(result)]);
  return section(`Daily challenge: streak ${streakOn(utcToday(), own)}, longest ${longestStreak(own)}`, table(rows));
}
