import type { Match } from '../engine/match.ts';
import type { Result } from '../engine/rules.ts';

export const DEFAULT_MAX_TICKS = 216_000;

/** One entry of `matches` in `sim --json`. */
export type MatchRecord = Result & {
  seed: number;
  ticks: number;
  ended: 'finished' | 'tick-limit' | 'forfeit';
};

export function recordOf(match: Match): MatchRecord {
  const ended = match.over ? 'finished' : 'tick-limit';
  return { seed: match.seed, ticks: match.ticks, ended, ...match.rules.result(match.state) };
}
