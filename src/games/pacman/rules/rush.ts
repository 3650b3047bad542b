// What a rush adds to the classic rules: a clock, dots that gain in worth, halves that fill again, and medals.

import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import { type Medal, medalAmong } from '../../../gfx/medals.ts';
import { LAST_LEVEL } from './levels.ts';
import { COLUMNS, type Maze, type Tile } from './maze.ts';

export const RUSH_TICKS = 180 * TICKS_PER_SECOND;
export const DEATH_TICKS = 10 * TICKS_PER_SECOND;
/** The clock ticks aloud for this long. */
export const LAST_TICKS = 10 * TICKS_PER_SECOND;
/** The level goes up each time that this much of the clock has gone. */
export const LEVEL_TICKS = 40 * TICKS_PER_SECOND;
export const DOT_POINTS = 10;
export const TOP_DOT_POINTS = 50;
/** Dots eaten without dying for each rise in their worth. */
export const DOTS_PER_RISE = 60;

export const MEDALS: readonly Medal[] = [
  { name: 'bronze', score: 8000 },
  { name: 'silver', score: 16_000 },
  { name: 'gold', score: 30_000 },
];

/** 0 is the left half of the maze, and 1 the right. */
export type Half = 0 | 1;
export const HALVES: readonly Half[] = [0, 1];
export const HALF_NAMES: readonly string[] = ['left', 'right'];

export interface Rush {
  readonly firstLevel: number;
  timeLeft: number;
  /** Dots since the last death. */
  streak: number;
  deaths: number;
  refills: number;
  /** By half: the food that is left in it. */
  foodIn: [number, number];
  /** By half: it has been eaten bare, and the fruit will fill it. One that never had food is not. */
  cleared: [boolean, boolean];
}

export function halfOf(maze: Maze, tile: Tile): Half {
  return maze.tiles[tile].x < COLUMNS / 2 ? 0 : 1;
}

export function copyRush({ firstLevel, timeLeft, streak, deaths, refills, foodIn, cleared }: Rush): Rush {
  return { firstLevel, timeLeft, streak, deaths, refills, foodIn: [...foodIn], cleared: [...cleared] };
}

export function foodByHalf(maze: Maze, food: Readonly<Uint8Array>): Rush['foodIn'] {
  const counts: Rush['foodIn'] = [0, 0];
  for (const [tile, left] of food.entries()) if (left) counts[halfOf(maze, tile)]++;
  return counts;
}

export function createRush(maze: Maze, firstLevel: number): Rush {
  const foodIn = foodByHalf(maze, maze.food);
  return { firstLevel, timeLeft: RUSH_TICKS, streak: 0, deaths: 0, refills: 0, foodIn, cleared: [false, false] };
}

export function dotPoints({ streak }: Rush): number {
  return Math.min(TOP_DOT_POINTS, DOT_POINTS * (1 + Math.floor(streak / DOTS_PER_RISE)));
}

export function levelAt({ firstLevel, timeLeft }: Pick<Rush, 'firstLevel' | 'timeLeft'>): number {
  return Math.min(LAST_LEVEL, firstLevel + Math.floor((RUSH_TICKS - timeLeft) / LEVEL_TICKS));
}

export const medalFor = (score: number): Medal | undefined => medalAmong(MEDALS, score);

/** The searching AIs count this much for eating a half bare, and as much again for filling it. */
const HALF_WORTH = 600;

export function halvesWorth(rush: Rush | undefined): number {
  return rush ? HALF_WORTH * (2 * rush.refills + Number(rush.cleared[0]) + Number(rush.cleared[1])) : 0;
}
