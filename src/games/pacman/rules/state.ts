// Positions are pixels from the maze's top left corner. A tile's centre is 4 pixels into it.

import { type Direction, LEFT, NONE } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Options } from '../../../engine/options.ts';
import { cloneRandom, createRandom, type Random } from '../../../engine/random.ts';
import { mazeFor } from '../mazes/index.ts';
import { levelRules } from './levels.ts';
import { DOOR, HOME_X, HOUSE_Y, type Maze, NOWHERE, START, type Tile } from './maze.ts';
import { copyRush, createRush, type Rush } from './rush.ts';

export interface Actor extends Point {
  /** NOWHERE inside the house. */
  tile: Tile;
  heading: Direction;
  /** Sixteenths of a pixel earned and not yet moved. */
  credit: number;
}

export interface Pacman extends Actor {
  /** The turn that he takes as soon as he can. */
  wanted: Direction;
  /** Ticks left of chewing. */
  stall: number;
}

export interface Ghost extends Actor {
  mode: 'house' | 'leaving' | 'roaming' | 'eyes' | 'entering';
  frightened: boolean;
  /** It turns back at the next tile's centre. */
  reversing: boolean;
  /** The tile at whose centre it next picks a way. */
  next: Tile;
  /** Dots eaten while it was next to leave the house. */
  dots: number;
}

export type PacmanPhase = 'start' | 'ready' | 'play' | 'ghost-eaten' | 'dying' | 'cleared' | 'over';

export interface PacmanState {
  readonly maze: Maze;
  phase: PacmanPhase;
  pacman: Pacman;
  /** Blinky, Pinky, Inky, Clyde. */
  ghosts: Ghost[];
  food: Uint8Array;
  foodLeft: number;
  score: number;
  level: number;
  /** Including the one being played. A rush has one, which is never lost. */
  lives: number;
  ticks: number;
  /** The clock of scatter and chase, and how often they have swapped: even is scatter. */
  waveTicks: number;
  wave: number;
  frightLeft: number;
  /** In this fright. */
  ghostsEaten: number;
  fruitLeft: number;
  hungryTicks: number;
  /** Dots since a death, for as long as they decide who leaves the house; otherwise -1. */
  sharedDots: number;
  elroyWaits: boolean;
  /** Only in that mode. */
  rush: Rush | undefined;
  random: Random;
}

export const GHOST_NAMES: readonly string[] = ['blinky', 'pinky', 'inky', 'clyde'];
export const BLINKY = 0;
export const CLYDE = 3;

// Every field is spelled out, here and in `clone`: objects of one shape keep the search fast.
function copyGhost({ x, y, tile, heading, credit, mode, frightened, reversing, next, dots }: Ghost): Ghost {
  return { x, y, tile, heading, credit, mode, frightened, reversing, next, dots };
}

function startingGhost(maze: Maze, index: number, dots: number): Ghost {
  const outside = index === BLINKY;
  return copyGhost({
    x: HOME_X[index],
    y: outside ? DOOR.y : HOUSE_Y,
    tile: outside ? maze.doorTiles[1] : NOWHERE,
    heading: LEFT,
    credit: 0,
    mode: outside ? 'roaming' : 'house',
    frightened: false,
    reversing: false,
    next: maze.doorTiles[0],
    dots,
  });
}

function startingPacman(maze: Maze): Pacman {
  return { x: START.x, y: START.y, tile: maze.startTile, heading: LEFT, credit: 0, wanted: NONE, stall: 0 };
}

export function create(seed: number, options: Options): PacmanState {
  return createOn(mazeFor(options.maze, seed), seed, options);
}

export function createOn(maze: Maze, seed: number, { level, lives, mode }: Options): PacmanState {
  const rush = mode === 'rush' ? createRush(maze, Number(level)) : undefined;
  return {
    maze,
    phase: 'start',
    pacman: startingPacman(maze),
    ghosts: GHOST_NAMES.map((_, index) => startingGhost(maze, index, 0)),
    food: maze.food.slice(),
    foodLeft: maze.foodCount,
    score: 0,
    level: Number(level),
    lives: rush ? 1 : Number(lives),
    ticks: 0,
    waveTicks: 0,
    wave: 0,
    frightLeft: 0,
    ghostsEaten: 0,
    fruitLeft: 0,
    hungryTicks: 0,
    sharedDots: -1,
    elroyWaits: false,
    rush,
    random: createRandom(seed),
  };
}

export function clone(state: PacmanState, reseed?: number): PacmanState {
  const { x, y, tile, heading, credit, wanted, stall } = state.pacman;
  return {
    maze: state.maze,
    phase: state.phase,
    pacman: { x, y, tile, heading, credit, wanted, stall },
    ghosts: state.ghosts.map(copyGhost),
    food: state.food.slice(),
    foodLeft: state.foodLeft,
    score: state.score,
    level: state.level,
    lives: state.lives,
    ticks: state.ticks,
    waveTicks: state.waveTicks,
    wave: state.wave,
    frightLeft: state.frightLeft,
    ghostsEaten: state.ghostsEaten,
    fruitLeft: state.fruitLeft,
    hungryTicks: state.hungryTicks,
    sharedDots: state.sharedDots,
    elroyWaits: state.elroyWaits,
    rush: state.rush && copyRush(state.rush),
    random: cloneRandom(state.random, reseed),
  };
}

/** Puts everyone back at the start: after a death, or with a full maze for the next level. */
export function resetActors(state: PacmanState, afterDeath: boolean): void {
  const { maze } = state;
  state.phase = 'ready';
  state.pacman = startingPacman(maze);
  state.ghosts = state.ghosts.map(({ dots }, index) => startingGhost(maze, index, afterDeath ? dots : 0));
  state.waveTicks = state.wave = state.frightLeft = state.fruitLeft = state.hungryTicks = 0;
  state.sharedDots = afterDeath ? 0 : -1;
  state.elroyWaits = afterDeath;
}

export function isScatter({ wave }: PacmanState): boolean {
  return wave % 2 === 0;
}

/** 0, 1 or 2: how far Blinky has sped up. */
export function elroyStage({ level, foodLeft, elroyWaits }: PacmanState): number {
  const { elroy } = levelRules(level);
  if (elroyWaits || foodLeft > elroy) return 0;
  return foodLeft > elroy / 2 ? 1 : 2;
}

export function isDangerous(ghost: Ghost): boolean {
  return ghost.mode === 'roaming' && !ghost.frightened;
}

export function isEaten({ mode }: Ghost): boolean {
  return mode === 'eyes' || mode === 'entering';
}

export function isEdible(ghost: Ghost): boolean {
  return ghost.mode === 'roaming' && ghost.frightened;
}

/** Changes whenever anyone reaches a new tile, or a fright starts or ends: the times to think again. */
export function placesKey({ pacman, ghosts, frightLeft }: PacmanState): number {
  let key = 2 * pacman.tile + (frightLeft > 0 ? 1 : 0);
  for (const { tile, next } of ghosts) key = (Math.imul(key, 1543) + 5 * tile + next) | 0;
  return key;
}

export function isPlaying({ phase }: PacmanState): boolean {
  return phase === 'play' || phase === 'ready' || phase === 'ghost-eaten';
}
