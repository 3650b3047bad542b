import type { Match } from '../engine/match.ts';
import type { Game } from '../games/game.ts';
import type { Result } from '../games/report.ts';
import { resultOf } from '../games/report.ts';

export const DEFAULT_MAX_TICKS = 216_000;

/** One entry of `matches` in `sim --json`. A forfeit adds `forfeitedBy`, a seat's id, and a `reason`; `--replays` adds `replay`. */
export type MatchRecord = Result & {
  seed: number;
  ticks: number;
  ended: 'finished' | 'tick-limit' | 'forfeit';
};

export function recordOf(game: Game, { rules, state, seed, ticks, over, controllers }: Match): MatchRecord {
  const result = resultOf(game, state);
  const failed = controllers.findIndex(({ failure }) => failure);
  if (over || failed < 0) return { seed, ticks, ended: over ? 'finished' : 'tick-limit', ...result };
  if (rules.kind === 'duel') result.winner = rules.seats.find((_, seat) => !controllers[seat].failure)?.id ?? null;
  const reason = controllers[failed].failure ?? '';
  return { seed, ticks, ended: 'forfeit', reason, forfeitedBy: rules.seats[failed].id, ...result };
}
