import { type Direction, DOWN, DX, DY, LEFT, OPPOSITE, RIGHT, UP } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Level } from './levels.ts';
import { COLUMNS, NOWHERE, neighbour, onward, TILE, TILES, type Tile, TUNNEL_ROW, tileAt } from './maze.ts';
import { type Actor, DOOR, type Ghost, HOME_X, HOUSE_Y, isEaten, type Pacman } from './state.ts';

const WIDTH = COLUMNS * TILE;
const CENTRE = TILE / 2;
const EYES_SPEED = 32;
const HOUSE_SPEED = 8;
export const EYES_TARGET: Point = { x: 13, y: 11 };

export const NO_UP_TILES: readonly Tile[] = [tileAt(12, 11), tileAt(15, 11), tileAt(12, 23), tileAt(15, 23)];
const HUNTING_EXITS = TILES.flatMap((_, tile) =>
  OPPOSITE.map((_back, heading) =>
    onward(tile, heading as Direction).filter((exit) => exit !== UP || !NO_UP_TILES.includes(tile)),
  ),
);

/** The ways on for a ghost that is neither frightened nor eaten. */
export function huntingExits(tile: Tile, heading: Direction): readonly Direction[] {
  return HUNTING_EXITS[5 * tile + heading];
}

/** What a ghost may do at its next tile, unless it has to reverse there. */
export function legalExits({ next, heading, frightened, mode }: Ghost): readonly Direction[] {
  return frightened || mode === 'eyes' ? onward(next, heading) : huntingExits(next, heading);
}

export function pixelsToNext({ x, y, heading }: Ghost): number {
  return (DX[heading] * (CENTRE - x) + DY[heading] * (CENTRE - y)) & 7 || TILE;
}

/** Whether a controller's command for this ghost can matter in the coming tick. */
export function isChoosing(ghost: Ghost): boolean {
  return ghost.mode === 'roaming' && pixelsToNext(ghost) <= 2 && onward(ghost.next, ghost.heading).length > 1;
}

/** The legal exit nearest to a point in a straight line. Ties go up, left, down, right. */
export function exitToward(ghost: Ghost, target: Point): Direction {
  const { x, y } = TILES[ghost.next];
  let best = ghost.heading;
  let nearest = Infinity;
  for (const exit of legalExits(ghost)) {
    const dx = x + DX[exit] - target.x;
    const dy = y + DY[exit] - target.y;
    if (dx * dx + dy * dy >= nearest) continue;
    nearest = dx * dx + dy * dy;
    best = exit;
  }
  return best;
}

function advance(actor: Actor): void {
  actor.x = (actor.x + DX[actor.heading] + WIDTH) % WIDTH;
  actor.y += DY[actor.heading];
  actor.tile = tileAt(actor.x >> 3, actor.y >> 3);
}

function isBlocked({ x, y, tile, heading }: Pacman): boolean {
  const pastCentre = DX[heading] * ((x & 7) - CENTRE) + DY[heading] * ((y & 7) - CENTRE);
  return pastCentre >= 0 && neighbour(tile, heading) === NOWHERE;
}

export function movePacman(pacman: Pacman, speed: number): void {
  if (pacman.stall > 0) {
    pacman.stall--;
    return;
  }
  for (pacman.credit += speed; pacman.credit >= 16; pacman.credit -= 16) {
    if (pacman.wanted && neighbour(pacman.tile, pacman.wanted) !== NOWHERE) pacman.heading = pacman.wanted;
    // He turns anywhere in a tile and drifts back to the middle of the lane, which cuts the corner.
    if (DX[pacman.heading]) pacman.y += Math.sign(CENTRE - (pacman.y & 7));
    else pacman.x += Math.sign(CENTRE - (pacman.x & 7));
    if (!isBlocked(pacman)) advance(pacman);
  }
}

function speedOf(ghost: Ghost, level: Level, elroy: number): number {
  if (isEaten(ghost)) return EYES_SPEED;
  if (ghost.mode === 'leaving') return HOUSE_SPEED;
  if (ghost.y >> 3 === TUNNEL_ROW && (ghost.x >> 3 <= 5 || ghost.x >> 3 >= 22)) return level.ghostInTunnel;
  return ghost.frightened ? level.ghostInFright : level.ghost + elroy;
}

/** A `wish` that is not legal counts for nothing: the ghost goes straight on, or takes the first way it may. */
export function moveGhost(ghost: Ghost, index: number, wish: Direction, level: Level, elroy: number): void {
  if (ghost.mode === 'house') return;
  for (ghost.credit += speedOf(ghost, level, elroy); ghost.credit >= 16; ghost.credit -= 16) {
    if (ghost.mode === 'leaving') leaveHouse(ghost);
    else if (ghost.mode === 'entering') enterHouse(ghost, HOME_X[index]);
    else {
      advance(ghost);
      if (ghost.mode === 'eyes' && ghost.x === DOOR.x && ghost.y === DOOR.y) ghost.mode = 'entering';
      else if ((ghost.x & 7) === CENTRE && (ghost.y & 7) === CENTRE) turn(ghost, wish);
    }
  }
}

function turn(ghost: Ghost, wish: Direction): void {
  const exits = legalExits(ghost);
  if (ghost.mode === 'eyes') ghost.heading = exitToward(ghost, EYES_TARGET);
  else if (ghost.reversing) ghost.heading = OPPOSITE[ghost.heading];
  else if (exits.length === 1) ghost.heading = exits[0];
  else if (exits.includes(wish)) ghost.heading = wish;
  else if (!exits.includes(ghost.heading)) ghost.heading = exits[0];
  ghost.reversing = false;
  ghost.next = neighbour(ghost.tile, ghost.heading);
}

function leaveHouse(ghost: Ghost): void {
  ghost.heading = ghost.x === DOOR.x ? UP : ghost.x < DOOR.x ? RIGHT : LEFT;
  advance(ghost);
  if (ghost.y !== DOOR.y) return;
  ghost.mode = 'roaming';
  ghost.heading = ghost.reversing ? RIGHT : LEFT;
  ghost.next = tileAt(ghost.reversing ? 14 : 13, 11);
  ghost.reversing = false;
}

function enterHouse(ghost: Ghost, homeX: number): void {
  ghost.heading = ghost.y < HOUSE_Y ? DOWN : ghost.x < homeX ? RIGHT : LEFT;
  advance(ghost);
  if (ghost.y === HOUSE_Y && ghost.x === homeX) ghost.mode = 'leaving';
}
