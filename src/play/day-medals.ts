// The medals of the daily challenge, which a person's progress keeps for good.

import type { Game } from '../games/game.ts';
import { MEDAL_NAMES, type Medal, type MedalName, medalAmong } from '../gfx/medals.ts';
import type { DayScore } from '../store/daily.ts';
import { dayOf } from '../store/dates.ts';
import { challengeOn, historyOf } from './days.ts';
import { Par } from './par.ts';
import type { Profile } from './profile.ts';

/** What a day's try came to. It is `tried` if that is no medal, or par is not known yet. */
export type DayMark = MedalName | 'tried';

const LETTERS: Readonly<Record<DayMark, string>> = { tried: '-', bronze: 'b', silver: 's', gold: 'g' };
const [UNKNOWN, ...WORST_FIRST] = '.-bsg';
const markOf = (letter: string): DayMark | undefined =>
  (['tried', ...MEDAL_NAMES] as const)[WORST_FIRST.indexOf(letter)];

const placeOf = (date: string): [month: string, at: number] => [date.slice(0, 7), Number(date.slice(8)) - 1];

function judged({ progress }: Profile, date: string): DayMark | undefined {
  const [month, at] = placeOf(date);
  return markOf(progress.read().days[month]?.[at]);
}

/** By date. */
export function dayMarks(profile: Profile): Map<string, DayMark> {
  const marks = new Map<string, DayMark>(historyOf(profile).results.map(({ date }) => [date, 'tried']));
  for (const [month, letters] of Object.entries(profile.progress.read().days))
    for (const [at, letter] of [...letters].entries()) {
      const mark = markOf(letter);
      if (mark) marks.set(`${month}-${String(at + 1).padStart(2, '0')}`, mark);
    }
  return marks;
}

/** A duel that was given up wins none, however it stood. */
export function medalOf(
  { rules }: Game,
  medals: readonly Medal[],
  { score, finished }: DayScore,
): MedalName | undefined {
  return rules.kind === 'duel' && !finished ? undefined : medalAmong(medals, score)?.name;
}

export function keepMark({ progress }: Profile, date: string, medal: MedalName | undefined): void {
  const [[month, at], letter] = [placeOf(date), LETTERS[medal ?? 'tried']];
  progress.change(({ days }) => {
    const letters = [...(days[month] ?? '').padEnd(at + 1, UNKNOWN)];
    if (WORST_FIRST.indexOf(letter) > WORST_FIRST.indexOf(letters[at])) days[month] = letters.with(at, letter).join('');
  });
}

/** Gives their medals to the stored tries that ended before par was known. Returns the way to stop. */
export function judgeStoredTries(profile: Profile, changed: () => void): () => void {
  const open = historyOf(profile).results.filter(({ date }) => dayOf(date) >= 0 && !judged(profile, date));
  const pars = open.flatMap((result) => {
    const { setup, label } = challengeOn(result.date);
    if (label.game !== result.game || label.twist !== result.twist) return [];
    const par: Par = new Par(profile.par, setup, 0, () => {
      if (!par.medals) return;
      keepMark(profile, result.date, medalOf(setup.game, par.medals, result));
      changed();
    });
    return par;
  });
  return () => {
    for (const par of pars) par.close();
  };
}
