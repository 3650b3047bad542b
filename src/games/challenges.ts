// What one person can take on: a game's gauntlet, and the day's challenge.
import type { Strategy } from '../engine/controller.ts';
import type { Options } from '../engine/options.ts';
import { below, createRandom, MAX_SEED } from '../engine/random.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';

export interface Opponent<S = unknown> {
  /** Its summary is shown before the match. */
  strategy: Strategy<S>;
  /** Its weakness, shown after a loss. */
  hint: string;
}

/** The opponents of a duel, the easiest first. */
export interface Gauntlet<S = unknown> {
  options: Options;
  opponents: readonly Opponent<S>[];
}

/** One way to play a game in the daily challenge. To add one to a game changes which twist falls on which day. */
export interface Twist<S = unknown> {
  /** A few words of ASCII. */
  name: string;
  options: Options;
  /** Who takes the second seat, if not its stand-in. */
  against?: Strategy<S>;
  speed?: number;
  /** Its own clock ends it in time. */
  endsInTime?: boolean;
}

export const DAILY_TICKS = 180 * TICKS_PER_SECOND;

/** What a day, counted from 1970, brings. The games take turns, and so do each game's twists. */
export function dailyChoice<G extends { twists?: readonly Twist[] }>(
  games: readonly G[],
  day: number,
): { game: G; twist: Twist; seed: number } {
  const offered = games.filter(({ twists }) => twists);
  const game = offered[day % offered.length];
  const twists = game.twists as readonly Twist[];
  return {
    game,
    twist: twists[Math.floor(day / offered.length) % twists.length],
    seed: below(createRandom(day), MAX_SEED),
  };
}
