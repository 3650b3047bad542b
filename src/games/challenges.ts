// What one person can take on: a game's gauntlet or campaign, and the day's challenge.

import type { Strategy } from '../engine/controller.ts';
import type { Options } from '../engine/options.ts';
import { below, createRandom, MAX_SEED } from '../engine/random.ts';
import type { Icon } from '../gfx/art.ts';

export interface Opponent<S = unknown> {
  /** Its summary is shown before the match. */
  strategy: Strategy<S>;
  /** Its weakness, shown after a loss. */
  hint: string;
  face: Icon;
}

/** The opponents of a duel, the easiest first. */
export interface Gauntlet<S = unknown> {
  options: Options;
  opponents: readonly Opponent<S>[];
}

/** A mode whose stages are earned one by one. They count from 1. */
export interface CampaignMap<S = unknown> {
  mode: string;
  /** The option that says which stage a match starts on. */
  option: string;
  /** What a stage is called. */
  noun: string;
  stages: readonly { name: string; icon(): Icon; mostPoints(): number }[];
  /** The stage that a match has come to, and how many it has cleared. */
  standingOf(state: S): { stage: number; cleared: number };
}

/**
 * Makes a match harder for a person, and leaves its rules alone. `fog` hides a part of the field, `mirror` turns the
 * keys round, and on `ice` a paddle stops only for the opposite key.
 */
export type Handicap = 'fog' | 'mirror' | 'ice';

/** One way to play a game in the daily challenge. */
export interface Twist<S = unknown> {
  /** A few words of ASCII. */
  name: string;
  /** What it means for the player. */
  about?: string;
  options: Options;
  /** Who takes the second seat, if not its stand-in. */
  against?: Strategy<S>;
  speed?: number;
  handicap?: Handicap;
  /** If not three minutes. `Infinity` is for a mode whose own clock ends it. */
  seconds?: number;
}

export const MIRRORED = {
  name: 'mirrored keys',
  about: 'Every key moves you the opposite way.',
  handicap: 'mirror',
} as const;
export const ON_ICE = {
  name: 'on ice',
  about: 'The paddle slides until the opposite key stops it.',
  handicap: 'ice',
} as const;

/**
 * The first day of each season, counted from 1970: the second began on 2026-12-31. A game has a list of twists for each season. A day that has passed
 * must keep its match, so a list never changes, and new twists need a new season.
 */
const SEASONS = [0, 20_818];

/** What a day brings. The games take turns, and so do each game's twists. */
export function dailyChoice<G extends { twists?: readonly (readonly Twist[])[] }>(
  games: readonly G[],
  day: number,
): { game: G; twist: Twist; seed: number } {
  const season = SEASONS.findLastIndex((first, at) => at === 0 || first <= day);
  const offered = games.filter(({ twists }) => twists?.[season]?.length);
  const game = offered[day % offered.length];
  const twists = game.twists?.[season] as readonly Twist[];
  return {
    game,
    twist: twists[Math.floor(day / offered.length) % twists.length],
    seed: below(createRandom(day), MAX_SEED),
  };
}
