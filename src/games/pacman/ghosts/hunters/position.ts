// The chase as a board game: five pieces that go from tile to tile, each at its own pace.
import { type Direction, DX, DY, OPPOSITE } from '../../../../engine/command.ts';
import { levelRules } from '../../rules/levels.ts';
import { TILE, type Tile } from '../../rules/maze.ts';
import { pixelsToNext } from '../../rules/movement.ts';
import { BLINKY, elroyStage, type Ghost, type PacmanState } from '../../rules/state.ts';

/** Speeds are in pixels per 16 ticks. */
const ticksFor = (pixels: number, speed: number): number => (16 * pixels) / speed;

interface Piece {
  tile: Tile;
  /** The tile that it enters next, from which way, and in how many ticks from now. */
  next: Tile;
  heading: Direction;
  time: number;
  /** Ticks for one tile. */
  pace: number;
}

export interface Hunter extends Piece {
  index: number;
  /** From this time on it must turn back, once. */
  reversesAt: number;
}

export interface ChasePosition {
  readonly state: PacmanState;
  readonly pacman: Piece;
  readonly hunters: readonly Hunter[];
  readonly tunnelPace: number;
  /** From 0 up: how keen the nearest ghost is to close in, whatever it costs. */
  readonly impatience: number;
}

/** A frightened ghost counts once Pac-Man could no longer reach it in time. */
export function isHunting({ maze, pacman, level, frightLeft }: PacmanState, ghost: Ghost): boolean {
  if (ghost.mode !== 'roaming' || !ghost.frightened) return ghost.mode === 'roaming';
  const { pacmanInFright, ghostInFright } = levelRules(level);
  const gap = TILE * (maze.paths.distancesFrom(pacman.tile)[ghost.next] - 2);
  return frightLeft < ticksFor(gap, pacmanInFright + ghostInFright);
}

/** When Pac-Man could be in the next tile that way. He may turn anywhere in a tile. */
export function ticksToLeave({ pacman, level }: PacmanState, exit: Direction): number {
  const ahead = DX[exit] * ((pacman.x & 7) - 3.5) + DY[exit] * ((pacman.y & 7) - 3.5);
  return pacman.stall + ticksFor(4.5 - ahead, levelRules(level).pacman);
}

export function positionOf(state: PacmanState, impatience: number): ChasePosition {
  const { maze, pacman, ghosts, wave, waveTicks, frightLeft } = state;
  const level = levelRules(state.level);
  const nextWave = (level.waves[wave] ?? Infinity) - waveTicks + frightLeft;
  const hunters = ghosts.flatMap((ghost, index): Hunter[] => {
    if (!isHunting(state, ghost)) return [];
    const { tile, next, heading, reversing } = ghost;
    const speed = level.ghost + (index === BLINKY ? elroyStage(state) : 0);
    const time = ticksFor(pixelsToNext(ghost) - TILE / 2, maze.isInTunnel(tile) ? level.ghostInTunnel : speed);
    const pace = ticksFor(TILE, speed);
    return [{ tile, next, heading, time, pace, index, reversesAt: reversing ? -Infinity : nextWave - pace / 2 }];
  });
  const { tile, heading } = pacman;
  return {
    state,
    pacman: { tile, next: tile, heading, time: 0, pace: ticksFor(TILE, level.pacman) },
    hunters,
    impatience,
    tunnelPace: ticksFor(TILE, level.ghostInTunnel),
  };
}

/** By heading. */
export const TURN_BACK: readonly (readonly Direction[])[] = OPPOSITE.map((way) => [way]);
