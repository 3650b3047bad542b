// The contract between a game's picture and the screens that show it.

import type { Intent } from '../engine/controller.ts';
import type { Area, Point, Size } from '../engine/geometry.ts';
import type { GameEvent } from '../engine/rules.ts';
import { Cells } from './cells.ts';
import type { Color, Look } from './color.ts';
import type { Hint } from './hints.ts';
import type { Medal } from './medals.ts';

export type { Area, Size };

/** How long an event stays in the scene. */
export const EFFECT_TICKS = 60;

export interface Effect extends GameEvent {
  /** Ticks since it happened. */
  age: number;
}

/** All that a picture depends on. A view keeps nothing between frames, so any number can watch one match. */
export interface Scene<S = unknown> {
  state: S;
  /** Oldest first. */
  effects: readonly Effect[];
  /** Ticks into the present interlude. */
  interludeTicks: number;
  /** Who sits in each seat. */
  names: readonly string[];
  hints: readonly Hint[];
  /** The best score that counts, this match's included. */
  best?: number;
  /** By seat, while the viewer wants to see the AIs think. */
  intents?: readonly (readonly Intent[])[];
  /** No flashing and no particles. */
  calm?: boolean;
  /** The view hides a part of what moves. */
  fog?: boolean;
  /** The state has only what is in sight. */
  isConcealed?: boolean;
  /** In place of the mode's own. */
  medals?: readonly Medal[];
}

/** Counts that a game keeps from a match's events, by name. */
export type MatchStats = Record<string, number | undefined>;

export type BannerLine = string | { emphasised: string; ink?: Color };

export interface Banner {
  title: string;
  lines: readonly BannerLine[];
}

/** When a match stands still under a banner. */
export type Moment = 'start' | 'serve' | 'paused' | 'over';

export interface View<S = unknown> {
  minSize(state: S): Size;
  /**
   * Draws the whole screen, from `cells.backdrop` or `cells.clear` to the names and hints, and
   * returns where a banner hides least.
   * The menu's preview may pass less than `minSize`.
   */
  draw(cells: Cells, scene: Scene<S>): Point;
  banner(moment: Moment, state: S, names: readonly string[]): Banner | undefined;
  /** For the end card: `count` adds each event to the stats, and `describe` puts those into a few words. */
  stats?: { count(stats: MatchStats, event: GameEvent): void; describe(stats: MatchStats, state: S): string[] };
  /** The score as it stands, in a few words of ASCII, for the line that leaving prints. */
  summary(state: S, names: readonly string[]): string;
  /** The cells of the balls, ghosts and the like, which no box may hide. */
  inMotion?(cells: Cells, state: S): Area[];
  /** The cells that a seat's piece takes, for the marker that shows people which is theirs. */
  locate?(cells: Cells, state: S, seat: number, piece: number): Area;
  /** The height in the game's coordinates of a screen row, if the mouse can steer. */
  heightAt?(cells: Cells, row: number): number;
}

/** For a picture that no terminal shows: 80x24, or as large as the view needs. */
export function gridFor(view: View, state: unknown): Size {
  const { width, height } = view.minSize(state);
  return { width: Math.max(80, width), height: Math.max(24, height) };
}

export function cellsWithoutWindow(view: View, state: unknown, look: Look): Cells {
  const { width, height } = gridFor(view, state);
  return new Cells(width, height, look);
}
