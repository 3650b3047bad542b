// A maze, and what is the same in all of them: the size, the house, the start and the fruit.
import { DIRECTIONS, type Direction, DX, DY, NONE, OPPOSITE, RIGHT, UP } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';
import { waysHome } from './eyes.ts';
import type { Tile, TileGraph } from './graph.ts';
import { Paths } from './paths.ts';

export type { Tile };
export const NOWHERE: Tile = -1;
export const COLUMNS = 28;
export const ROWS = 31;
/** Pixels to a tile. */
export const TILE = 8;
export const DOT = 1;
export const ENERGIZER = 2;
/** By what lies on a tile. */
export const FOOD_GLYPHS = ' .o';

// In pixels. Each of the three points lies on the line between two tiles.
export const START: Point = { x: 112, y: 188 };
export const FRUIT_PLACE: Point = { x: 112, y: 140 };
/** Just outside the house. */
export const DOOR: Point = { x: 112, y: 92 };
export const HOUSE_Y = 116;
/** By ghost. */
export const HOME_X: readonly number[] = [112, 112, 96, 128];

/** The row of the house's top wall, which has the door in it. */
export const DOOR_ROW = 12;
const HOUSE_COLUMN = 10;
/** The house with its walls, from that row and column on. */
const HOUSE: readonly string[] = ['###--###', '#      #', '#      #', '#      #', '########'];
/** A tunnel slows ghosts for this many tiles from each edge. */
const SLOW_TILES = 6;

export function isInHouse(x: number, y: number): boolean {
  return x >= 11 && x <= 16 && y >= 13 && y <= 15;
}

/** What every maze has at a place in the house or its walls. Elsewhere there is no rule. */
export function houseGlyph(x: number, y: number): string | undefined {
  return HOUSE[y - DOOR_ROW]?.[x - HOUSE_COLUMN];
}

/** Brings a place that is just off one edge in at the other. It runs for every pixel moved, where `%` is slow. */
export function wrap(x: number, width: number): number {
  if (x < 0) return x + width;
  return x < width ? x : x - width;
}

function cellAt(x: number, y: number): number {
  return y * COLUMNS + wrap(x, COLUMNS);
}

/** By cell. All mazes share these, as they do the lists of ways, so that thousands of mazes fit in memory. */
const POINTS: readonly Point[] = Array.from({ length: COLUMNS * ROWS }, (_, cell) => ({
  x: cell % COLUMNS,
  y: Math.floor(cell / COLUMNS),
}));
/** By a mask that has the bit `1 << way` for each way. */
const WAYS: readonly (readonly Direction[])[] = Array.from({ length: 32 }, (_, mask) =>
  DIRECTIONS.filter((way) => mask & (1 << way)),
);

function reachableCells(rows: readonly string[]): number[] {
  const glyphs = rows.join('');
  const reached = [cellAt(START.x >> 3, START.y >> 3)];
  const seen = new Uint8Array(POINTS.length);
  seen[reached[0]] = 1;
  for (const cell of reached) {
    const { x, y } = POINTS[cell];
    for (const way of DIRECTIONS) {
      const next = cellAt(x + DX[way], y + DY[way]);
      if (seen[next] !== 0 || !FOOD_GLYPHS.includes(glyphs[next])) continue;
      seen[next] = 1;
      reached.push(next);
    }
  }
  return reached;
}

/** The places that can be reached from the start, the nearest first. Blanks outside the walls cannot. */
export function walkable(rows: readonly string[]): Point[] {
  return reachableCells(rows).map((cell) => POINTS[cell]);
}

/** It never changes, so states share it. What it works out on first use is private, where freezing does not reach. */
export class Maze implements TileGraph {
  /** The column and row of each tile. */
  readonly tiles: readonly Point[];
  /** The open ways out of each tile, in the order up, left, down, right. */
  readonly exits: readonly (readonly Direction[])[];
  /** What lies on each tile when a level starts. */
  readonly food: Readonly<Uint8Array>;
  readonly foodCount: number;
  readonly energizers: readonly Tile[];
  /** The rows that are open at both edges. */
  readonly tunnelRows: readonly number[];
  readonly noUpTiles: readonly Tile[];
  readonly startTile: Tile;
  readonly doorTiles: readonly [left: Tile, right: Tile];
  readonly fruitTiles: readonly [left: Tile, right: Tile];
  readonly paths: Paths;

  readonly #tileAt = new Int16Array(COLUMNS * ROWS).fill(NOWHERE);
  readonly #slow: Uint8Array;
  // These four are by 5 * tile + direction.
  readonly #neighbours: Int16Array;
  readonly #onward: readonly (readonly Direction[])[];
  readonly #hunting: readonly (readonly Direction[])[];
  #waysHome: readonly Direction[] | undefined;

  /**
   * `rows` are 31 of 28 characters: `#` wall, `-` door, `.` dot, `o` energizer. They are trusted to have the house in its
   * place, and ways from the start to the door and the fruit. Hunting ghosts may not turn up at `noUp`.
   */
  constructor(
    readonly rows: readonly string[],
    noUp: readonly Point[] = [],
  ) {
    const cells = Int16Array.from(reachableCells(rows)).sort();
    const tiles: Point[] = [];
    for (const cell of cells) this.#tileAt[cell] = tiles.push(POINTS[cell]) - 1;
    this.tiles = tiles;
    this.startTile = this.tileAt(START.x >> 3, START.y >> 3);
    this.doorTiles = this.#tilesBeside(DOOR);
    this.fruitTiles = this.#tilesBeside(FRUIT_PLACE);
    this.noUpTiles = noUp.map(({ x, y }) => this.tileAt(x, y));

    this.tunnelRows = [...rows.keys()].filter((y) => [0, COLUMNS - 1].every((x) => this.tileAt(x, y) !== NOWHERE));

    const food = new Uint8Array(tiles.length);
    const onward = new Array<readonly Direction[]>(5 * tiles.length);
    this.#slow = new Uint8Array(tiles.length);
    this.#neighbours = new Int16Array(5 * tiles.length);
    this.exits = tiles.map(({ x, y }, tile) => {
      food[tile] = FOOD_GLYPHS.indexOf(rows[y][x]);
      this.#slow[tile] = Number(Math.min(x, COLUMNS - 1 - x) < SLOW_TILES && this.tunnelRows.includes(y));
      let open = 0;
      for (let way: number = NONE; way <= RIGHT; way++) {
        const next = this.tileAt(x + DX[way], y + DY[way]);
        this.#neighbours[5 * tile + way] = next;
        if (way !== NONE && next !== NOWHERE) open |= 1 << way;
      }
      for (let way: number = NONE; way <= RIGHT; way++)
        onward[5 * tile + way] = WAYS[open & ~(1 << OPPOSITE[way]) || open];
      return WAYS[open];
    });
    this.#onward = onward;
    const withoutUp = (exits: readonly Direction[], key: number): readonly Direction[] =>
      this.noUpTiles.includes(Math.floor(key / 5)) ? exits.filter((exit) => exit !== UP) : exits;
    this.#hunting = noUp.length === 0 ? onward : onward.map(withoutUp);
    this.food = food;
    this.foodCount = food.reduce((count, one) => count + Math.sign(one), 0);
    this.energizers = [...tiles.keys()].filter((tile) => food[tile] === ENERGIZER);
    this.paths = new Paths(this);
  }

  tileAt(x: number, y: number): Tile {
    return this.#tileAt[cellAt(x, y)] ?? NOWHERE;
  }

  neighbour(tile: Tile, direction: Direction): Tile {
    return this.#neighbours[5 * tile + direction];
  }

  /** The ways out of a tile, but for the way back, unless that is the only one. */
  onward(tile: Tile, heading: Direction): readonly Direction[] {
    return this.#onward[5 * tile + heading];
  }

  /** The ways on for a ghost that is neither frightened nor eaten. */
  huntingExits(tile: Tile, heading: Direction): readonly Direction[] {
    return this.#hunting[5 * tile + heading];
  }

  /** The way on for an eaten ghost. */
  wayHome(tile: Tile, heading: Direction): Direction {
    this.#waysHome ??= waysHome(this, this.doorTiles);
    return this.#waysHome[5 * tile + heading];
  }

  /** Straight on, or round the bend. */
  wayAhead(tile: Tile, heading: Direction): Direction {
    return this.exits[tile].includes(heading) ? heading : this.onward(tile, heading)[0];
  }

  isJunction(tile: Tile): boolean {
    return this.exits[tile].length > 2;
  }

  isInTunnel(tile: Tile): boolean {
    return this.#slow[tile] === 1;
  }

  #tilesBeside({ x, y }: Point): [Tile, Tile] {
    return [this.tileAt((x >> 3) - 1, y >> 3), this.tileAt(x >> 3, y >> 3)];
  }
}
