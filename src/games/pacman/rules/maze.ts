// The arcade's 28x31 maze. A Tile is the number, 0 to 299, of a place where one can walk.
import { DIRECTIONS, type Direction, DX, DY, OPPOSITE } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';

/** `#` wall, `-` door, `.` dot, `o` energizer. */
export const MAZE: readonly string[] = [
  '############################',
  '#............##............#',
  '#.####.#####.##.#####.####.#',
  '#o####.#####.##.#####.####o#',
  '#.####.#####.##.#####.####.#',
  '#..........................#',
  '#.####.##.########.##.####.#',
  '#.####.##.########.##.####.#',
  '#......##....##....##......#',
  '######.##### ## #####.######',
  '     #.##### ## #####.#     ',
  '     #.##          ##.#     ',
  '     #.## ###--### ##.#     ',
  '######.## #      # ##.######',
  '      .   #      #   .      ',
  '######.## #      # ##.######',
  '     #.## ######## ##.#     ',
  '     #.##          ##.#     ',
  '     #.## ######## ##.#     ',
  '######.## ######## ##.######',
  '#............##............#',
  '#.####.#####.##.#####.####.#',
  '#.####.#####.##.#####.####.#',
  '#o..##.......  .......##..o#',
  '###.##.##.########.##.##.###',
  '###.##.##.########.##.##.###',
  '#......##....##....##......#',
  '#.##########.##.##########.#',
  '#.##########.##.##########.#',
  '#..........................#',
  '############################',
];

export type Tile = number;
export const NOWHERE: Tile = -1;
export const COLUMNS = 28;
export const ROWS = 31;
/** Pixels to a tile. */
export const TILE = 8;
export const TUNNEL_ROW = 14;

export function isInHouse(x: number, y: number): boolean {
  return x >= 11 && x <= 16 && y >= 13 && y <= 15;
}

function isWalkable(x: number, y: number): boolean {
  const outside = (x < 5 || x > 22) && y >= 10 && y <= 18 && y !== TUNNEL_ROW;
  return !'#-'.includes(MAZE[y][x]) && !outside && !isInHouse(x, y);
}

export const TILES: readonly Point[] = MAZE.flatMap((row, y) =>
  [...row].flatMap((_, x) => (isWalkable(x, y) ? { x, y } : [])),
);

const TILE_AT = new Int16Array(COLUMNS * ROWS).fill(NOWHERE);
for (const [tile, { x, y }] of TILES.entries()) TILE_AT[y * COLUMNS + x] = tile;

export function tileAt(x: number, y: number): Tile {
  return TILE_AT[y * COLUMNS + ((x + COLUMNS) % COLUMNS)] ?? NOWHERE;
}

const NEIGHBOURS = Int16Array.from(TILES.flatMap(({ x, y }) => DX.map((dx, way) => tileAt(x + dx, y + DY[way]))));

export function neighbour(tile: Tile, direction: Direction): Tile {
  return NEIGHBOURS[5 * tile + direction];
}

/** The open ways out of each tile, in the order up, left, down, right. */
export const EXITS: readonly (readonly Direction[])[] = TILES.map((_, tile) =>
  DIRECTIONS.filter((direction) => neighbour(tile, direction) !== NOWHERE),
);

const ONWARD = EXITS.flatMap((exits) => OPPOSITE.map((back) => exits.filter((exit) => exit !== back)));

/** The ways out of a tile, but for the way back. */
export function onward(tile: Tile, heading: Direction): readonly Direction[] {
  return ONWARD[5 * tile + heading];
}

/** Straight on, or round the bend. */
export function wayAhead(tile: Tile, heading: Direction): Direction {
  return EXITS[tile].includes(heading) ? heading : onward(tile, heading)[0];
}

export function isJunction(tile: Tile): boolean {
  return EXITS[tile].length > 2;
}

export const DOT = 1;
export const ENERGIZER = 2;
/** What lies on each tile when a level starts. */
export const FOOD: Uint8Array = Uint8Array.from(TILES, ({ x, y }) => ' .o'.indexOf(MAZE[y][x]));
export const FOOD_COUNT = FOOD.filter(Boolean).length;
export const ENERGIZERS: readonly Tile[] = [...FOOD.keys()].filter((tile) => FOOD[tile] === ENERGIZER);
