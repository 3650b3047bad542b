import { type Direction, DOWN, DX, DY, LEFT, OPPOSITE, RIGHT, UP } from '../../../engine/command.ts';
import type { Level } from './levels.ts';
import { COLUMNS, DOOR, HOME_X, HOUSE_Y, type Maze, NOWHERE, TILE, wrap } from './maze.ts';
import { type Actor, type Ghost, isEaten, type Pacman } from './state.ts';

const WIDTH = COLUMNS * TILE;
const CENTRE = TILE / 2;
const EYES_SPEED = 32;
const HOUSE_SPEED = 8;

/** What a ghost may do at its next tile, unless it has to reverse there. */
export function legalExits(maze: Maze, { next, heading, frightened, mode }: Ghost): readonly Direction[] {
  return frightened || mode === 'eyes' ? maze.onward(next, heading) : maze.huntingExits(next, heading);
}

export function pixelsToNext({ x, y, heading }: Ghost): number {
  return (DX[heading] * (CENTRE - x) + DY[heading] * (CENTRE - y)) & 7 || TILE;
}

/** Whether a controller's command for this ghost can matter in the coming tick. */
export function isChoosing(maze: Maze, ghost: Ghost): boolean {
  return ghost.mode === 'roaming' && pixelsToNext(ghost) <= 2 && maze.onward(ghost.next, ghost.heading).length > 1;
}

function advance(maze: Maze, actor: Actor): void {
  const { x, y, heading } = actor;
  actor.x = wrap(x + DX[heading], WIDTH);
  actor.y = y + DY[heading];
  if (actor.x >> 3 !== x >> 3 || actor.y >> 3 !== y >> 3) actor.tile = maze.tileAt(actor.x >> 3, actor.y >> 3);
}

function isBlocked(maze: Maze, { x, y, tile, heading }: Pacman): boolean {
  if (maze.neighbour(tile, heading) !== NOWHERE) return false;
  return DX[heading] * ((x & 7) - CENTRE) + DY[heading] * ((y & 7) - CENTRE) >= 0;
}

export function movePacman(maze: Maze, pacman: Pacman, speed: number): void {
  if (pacman.stall > 0) {
    pacman.stall--;
    return;
  }
  for (pacman.credit += speed; pacman.credit >= 16; pacman.credit -= 16) {
    if (pacman.wanted && maze.neighbour(pacman.tile, pacman.wanted) !== NOWHERE) pacman.heading = pacman.wanted;
    // He turns anywhere in a tile and drifts back to the middle of the lane, which cuts the corner.
    if (DX[pacman.heading]) pacman.y += Math.sign(CENTRE - (pacman.y & 7));
    else pacman.x += Math.sign(CENTRE - (pacman.x & 7));
    if (!isBlocked(maze, pacman)) advance(maze, pacman);
  }
}

function speedOf(maze: Maze, ghost: Ghost, level: Level, elroy: number): number {
  if (isEaten(ghost)) return EYES_SPEED;
  if (ghost.mode === 'leaving') return HOUSE_SPEED;
  if (maze.isInTunnel(ghost.tile)) return level.ghostInTunnel;
  return ghost.frightened ? level.ghostInFright : level.ghost + elroy;
}

/** A `wish` that is not legal counts for nothing: the ghost goes straight on, or takes the first way it may. */
export function moveGhost(maze: Maze, ghost: Ghost, index: number, wish: Direction, level: Level, elroy: number): void {
  if (ghost.mode === 'house') return;
  for (ghost.credit += speedOf(maze, ghost, level, elroy); ghost.credit >= 16; ghost.credit -= 16) {
    if (ghost.mode === 'leaving') leaveHouse(maze, ghost);
    else if (ghost.mode === 'entering') enterHouse(maze, ghost, HOME_X[index]);
    else {
      advance(maze, ghost);
      if (ghost.mode === 'eyes' && ghost.x === DOOR.x && ghost.y === DOOR.y) ghost.mode = 'entering';
      else if ((ghost.x & 7) === CENTRE && (ghost.y & 7) === CENTRE) turn(maze, ghost, wish);
    }
  }
}

function turn(maze: Maze, ghost: Ghost, wish: Direction): void {
  const exits = legalExits(maze, ghost);
  if (ghost.mode === 'eyes') ghost.heading = maze.wayHome(ghost.next, ghost.heading);
  else if (ghost.reversing) ghost.heading = OPPOSITE[ghost.heading];
  else if (exits.length === 1) ghost.heading = exits[0];
  else if (exits.includes(wish)) ghost.heading = wish;
  else if (!exits.includes(ghost.heading)) ghost.heading = exits[0];
  ghost.reversing = false;
  ghost.next = maze.neighbour(ghost.tile, ghost.heading);
}

function leaveHouse(maze: Maze, ghost: Ghost): void {
  ghost.heading = ghost.x === DOOR.x ? UP : ghost.x < DOOR.x ? RIGHT : LEFT;
  advance(maze, ghost);
  if (ghost.y !== DOOR.y) return;
  ghost.mode = 'roaming';
  ghost.heading = ghost.reversing ? RIGHT : LEFT;
  ghost.next = maze.doorTiles[ghost.reversing ? 1 : 0];
  ghost.reversing = false;
}

function enterHouse(maze: Maze, ghost: Ghost, homeX: number): void {
  ghost.heading = ghost.y < HOUSE_Y ? DOWN : ghost.x < homeX ? RIGHT : LEFT;
  advance(maze, ghost);
  if (ghost.y === HOUSE_Y && ghost.x === homeX) ghost.mode = 'leaving';
}
