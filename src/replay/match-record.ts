// How a match ended: as a replay's last line, and as the record that `sim --json`, the library and the pipe give out.
import { type ControllerFailure, STDERR_HEADING, stderrLine } from '../engine/controller.ts';
import type { Match } from '../engine/match.ts';
import type { Game } from '../games/game.ts';
import { type Result, resultOf } from '../games/report.ts';
import type { Ending } from './format.ts';

export const DEFAULT_MAX_TICKS = 216_000;

/** An ending, or the word for a match that is still going or a replay that is cut short. */
type Progress = Omit<Ending, 'ended'> & { ended: Ending['ended'] | 'unfinished' | 'cut-short' };

/** One entry of `matches` in `sim --json`. `--replays` adds `replay`. */
export type MatchRecord = Result & Omit<Progress, 'failures'> & { seed: number; ticks: number; replay?: string };

/** The `reason` of the JSON and the CSV. */
export function reasonOf(failure: ControllerFailure): string {
  return [failure.cause, stderrLine(failure) ?? []].flat().join('\n');
}

/** Why a seat forfeited, if it did. A replay or journal without `failures` is migrated here, from the stored reason. */
export function failureIn(ending: Partial<Progress>, seatId: string): ControllerFailure | undefined {
  if (ending.failures) return Object.hasOwn(ending.failures, seatId) ? ending.failures[seatId] : undefined;
  const reason = seatId === ending.forfeitedBy ? ending.reason : ending.forfeits?.[seatId];
  const [cause, stderr] = reason?.split(`\n${STDERR_HEADING} `) ?? [];
  return cause === undefined ? undefined : { cause, stderr: stderr?.split(' | ') };
}

export function endingOf({ rules, over, controllers }: Match): Ending {
  const failed = rules.seats.flatMap(({ id }, seat) => {
    const { failure } = controllers[seat];
    return failure ? { id, ...failure } : [];
  });
  if (failed.length === 0) return { ended: over ? 'finished' : 'tick-limit' };
  const winner = rules.seats.find((_, seat) => !controllers[seat].failure)?.id ?? null;
  return {
    ended: 'forfeit',
    reason: reasonOf(failed[0]),
    forfeitedBy: failed[0].id,
    forfeits: Object.fromEntries(failed.map((failure) => [failure.id, reasonOf(failure)])),
    failures: Object.fromEntries(failed.map(({ id, cause, stderr }) => [id, { cause, stderr }])),
    ...(failed.some(({ annuls }) => annuls) && { annulled: true }),
    ...(rules.kind === 'duel' && { winner }),
  };
}

export function recordOf(game: Game, match: Match, { winner, failures, ...ending }: Progress): MatchRecord {
  const { seed, options } = match;
  const { state, ticks } = ending.annulled ? { state: game.rules.create(seed, options), ticks: 0 } : match;
  return { seed, ticks, ...ending, ...resultOf(game, state), ...(winner !== undefined && { winner }) };
}
