// One person's best scores, from their progress and from the tables.
import { orElse } from '../base/errors.ts';
import type { Game } from '../games/game.ts';
import type { Scores } from '../store/scores.ts';
import { entryIn } from './own-progress.ts';
import type { Profile } from './profile.ts';
import { type HighScoreEntry, isCustomKey, tableOf } from './scores.ts';

// The host has said already what is wrong with a file that cannot be read.
export const storedScores = ({ scores }: Profile): Scores => orElse(() => scores.read(), { tables: [], records: [] });

/** At home every name is the same person's, as it is for the daily. */
export const isOwnName = ({ daily, name }: Profile, other: string): boolean => daily.who === '' || other === name;

/** Each table of a game, with only this person's scores. */
export function ownTables(profile: Profile, game: string): Scores['tables'] {
  return storedScores(profile)
    .tables.filter((table) => table.game === game)
    .map((table) => ({ ...table, best: table.best.filter(({ name }) => isOwnName(profile, name)) }));
}

/** By the key of the table. */
export function ownBests(profile: Profile, game: string): Map<string, number> {
  const bests = new Map(ownTables(profile, game).map(({ mode, best }) => [mode, best[0]?.score ?? 0]));
  for (const one of profile.progress.read().bests)
    if (one.game === game) bests.set(one.mode, Math.max(one.score, bests.get(one.mode) ?? 0));
  return bests;
}

/** At home the tables have every best. Of custom rules there is no end, so those are left to the tables too. */
export function keepBest({ progress, daily }: Profile, { game, mode, score }: HighScoreEntry): void {
  if (daily.who === '' || isCustomKey(mode)) return;
  progress.change(({ bests }) => {
    const best = entryIn(bests, (one) => one.game === game && one.mode === mode, { game, mode, score });
    best.score = Math.max(best.score, score);
  });
}

/** Wins and losses in a duel, against the opponent and rules of a key. */
export function ownRecord(profile: Profile, game: string, key: string): { wins: number; losses: number } {
  const own = storedScores(profile).records.filter(
    (one) => one.game === game && one.against === key && isOwnName(profile, one.name),
  );
  const sum = (field: 'wins' | 'losses'): number => own.reduce((total, one) => total + one[field], 0);
  return { wins: sum('wins'), losses: sum('losses') };
}

/** The best in a mode, whatever the opponents and the other rules. */
export function bestInMode(profile: Profile, { rules }: Game, mode: string): number {
  const scores = [...ownBests(profile, rules.id)].filter(([key]) => tableOf(rules, key).mode === mode);
  return Math.max(0, ...scores.map(([, score]) => score));
}
