import type { Match } from '../engine/match.ts';
import type { Game } from '../games/game.ts';
import { type Result, resultOf } from '../games/report.ts';
import type { Ending } from '../replay/format.ts';
import { Bot } from '../seats/bots/bot.ts';

export const DEFAULT_MAX_TICKS = 216_000;

/**
 * One entry of `matches` in `sim --json`. A forfeit adds the fields of its `Ending`; `--replays` adds `replay`.
 * Until it is printed, it also has the bots' `warnings`.
 */
export type MatchRecord = Result & {
  seed: number;
  ticks: number;
  ended: string;
};

export function endingOf({ rules, over, controllers }: Match): Ending {
  const failed = rules.seats.flatMap(({ id }, seat) => {
    const { failure } = controllers[seat];
    return failure ? [[id, failure]] : [];
  });
  if (failed.length === 0) return { ended: over ? 'finished' : 'tick-limit' };
  const [[forfeitedBy, reason]] = failed;
  const annulled = controllers.some((controller) => controller instanceof Bot && controller.process.annuls);
  const winner = rules.seats.find((_, seat) => !controllers[seat].failure)?.id ?? null;
  return {
    ended: 'forfeit',
    reason,
    forfeitedBy,
    forfeits: Object.fromEntries(failed),
    ...(annulled && { annulled }),
    ...(rules.kind === 'duel' && { winner }),
  };
}

export function recordOf(
  game: Game,
  match: Match,
  { winner, ...ending }: Omit<Ending, 'ended'> & { ended: string },
): MatchRecord {
  const { seed, options } = match;
  const { state, ticks } = ending.annulled ? { state: game.rules.create(seed, options), ticks: 0 } : match;
  return { seed, ticks, ...ending, ...resultOf(game, state), ...(winner !== undefined && { winner }) };
}

/** Why this seat forfeited, if it did. */
export function reasonOf({ rules }: Game, { forfeits }: MatchRecord, seat: number): string | undefined {
  return (forfeits as Ending['forfeits'])?.[rules.seats[seat].id];
}
