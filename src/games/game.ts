// A game is a few parts, and each has one kind of reader. Commands, screens and runs are built from these alone.

import type { Command } from '../engine/command.ts';
import type { Strategy } from '../engine/controller.ts';
import type { Point } from '../engine/geometry.ts';
import type { Options } from '../engine/options.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import type { Steering } from '../engine/steering.ts';
import type { Medal } from '../gfx/medals.ts';
import type { View } from '../gfx/view.ts';
import type { CampaignMap, Gauntlet, Twist } from './challenges.ts';
import type { SeatLearning } from './learning.ts';
import type { Models } from './models.ts';
import type { PartyRound } from './party.ts';
import type { Report, Result } from './report.ts';

export interface Game<S = unknown, R extends Result = Result> {
  /** For `Match`. */
  rules: Rules<S>;
  /** For whoever fills the seats: one for each. */
  controllers: readonly SeatControllers<S>[];
  /** For `sim` and tournaments. */
  report: Report<S, R>;
  /** For outside bots. */
  observer: Observer<S>;
  /** For people. */
  ui: Ui<S>;
  /** For `train` and `model:`, in a game that can be trained. */
  models?: Models<S>;
  /** For Gymnasium: one for each seat. Without this, a learner sees the numbers that a bot is told. */
  learning?: readonly SeatLearning<S>[];
  /** For `--gauntlet`, the map and `daily`, in a game that has them. The twists are by season. */
  gauntlet?: Gauntlet<S>;
  campaign?: CampaignMap<S>;
  twists?: readonly (readonly Twist<S>[])[];
  party?: PartyRound<S>;
  /** By mode, from the least to the best. */
  medals?: Readonly<Record<string, readonly Medal[]>>;
}

/** Who can sit in one seat. */
export interface SeatControllers<S = unknown> {
  strategies: readonly Strategy<S>[];
  /** Takes the seat when a strategy is needed and none was named. */
  standIn: Strategy<S>;
  /** Plays for someone who drops from a rated match, who must not gain by that. */
  easiest: Strategy<S>;
  /** Who plays when no flag says. A seat without this is offered on a join screen. */
  default?: Strategy<S> | 'human';
  /** For a human who moves one piece, by default the first. It gives the whole seat's command. */
  createSteering(random: Random, piece?: number): Steering<S>;
  /** What this seat is taken to do in a distant player's predicted frame. Without this, its last command is held. */
  guess?(state: S): Command;
}

/** The messages that a bot was sent, and a seed for the random numbers, which they leave out. */
export interface BotMessages {
  hello: object;
  message: object;
  options: Options;
  seat: number;
  seed: number;
}

/** What an outside bot is told. Fields may be added, and never renamed or removed. */
export interface Observer<S = unknown> {
  /** For the hello: what stays the same all through this match. */
  constants(state: S): object;
  observe(state: S, seat: number): object;
  /** The inverse of `observe`, for a bot's forward model: a state that steps as the real one does, but for chance. */
  restore?(told: BotMessages): S;
  /** Whether a command names a way that this state's message ruled out, at a moment when that matters. */
  isIllegal?(state: S, seat: number, command: Command): boolean;
  /** The library's `match.maze`. */
  maze?(state: S): object;
  /** Turns a point as that seat is told it into one of the game's own, where the two differ. */
  toField?(seat: number): ((point: Point) => Point) | undefined;
}

/** How an event sounds. */
export interface Cue {
  /** A file in sounds/, without its ending. */
  sound: string;
  /** Worth the terminal's bell, where there is no sound. */
  big?: boolean;
}

export type MarkKind = 'point' | 'death' | 'level';

/** An effect in a frame that is predicted for a distant player: an event lies ahead, so a ball's trail stops there. */
export const PREDICTED = 'foreseen';

export interface Ui<S = unknown> {
  title: string;
  /** Other names for its command. */
  aliases: readonly string[];
  summary: string;
  seatTitles: readonly string[];
  /** By seat, for one whose aim is not what the start banner says. */
  seatGoals?: Readonly<Record<number, string>>;
  /** By piece, for the seat that has several. */
  pieceTitles?: readonly string[];
  /** A few short lines for the help screen. */
  howToPlay(options: Options): readonly string[];
  view: View<S>;
  /** By the type of event. */
  cues: Readonly<Record<string, Cue>>;
  /** The events that a replay's time line marks, by their type. */
  marks?: Readonly<Record<string, MarkKind>>;
  /**
   * What a distant player in `seats` is shown: what moves from `ahead`, and all that is counted from `now`. It changes
   * neither. Without this they see all of `ahead`, which then stops short of any change in the returns.
   */
  blend?(now: S, ahead: S, seats: readonly number[]): S;
  /** Whether this is a break in play that `blend` hides. A copy stops in it, and not a step short of it. */
  blendHides?(ahead: S): boolean;
  /** Loops while the match is in play. */
  music?: string;
  /** Ticks from the end of a match between AIs to the next. Without this, the next waits for a key. */
  restartAfter?(state: S): number;
}
