// What a live match is made from.

import type { Match } from '../engine/match.ts';
import { changedOptions, type Options } from '../engine/options.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { Handicap } from '../games/challenges.ts';
import type { Game } from '../games/game.ts';
import type { Player } from '../games/players.ts';

export interface MatchSetup {
  game: Game;
  options: Options;
  players: readonly Player[];
  seed: number;
  speed: number;
  /** Starts a new match after each one, unasked. */
  loops?: boolean;
  /** The match is over after this many ticks, as it stands. */
  maxTicks?: number;
  handicap?: Handicap;
  /** What it is part of, for its replay. */
  occasion?: string;
  /** Each match goes on from a copy of this. */
  from?: Pick<Match, 'state' | 'ticks'>;
}

export function anySeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

export function describeRules({ game, options, speed }: MatchSetup): string {
  const rules = changedOptions(game.rules.options, options);
  return [game.ui.title, ...rules, ...(speed === 1 ? [] : [`speed ${speed}`])].join(', ');
}
