// A new maze from a seed.

import type { Direction } from '../../../engine/command.ts';
import { createRandom, pick, type Random } from '../../../engine/random.ts';
import { houseGlyph, Maze, ROWS, START, type Tile } from '../rules/maze.ts';
import { followCorridor } from '../rules/paths.ts';
import { HALF, Lattice, type Pieces } from './lattice.ts';
import { mirrored } from './mirrored.ts';
import { randomPieces } from './pieces.ts';

/** Far from the streams of the rules and the seats, so that making a maze tells nothing of them. */
const STREAM = 1000;
// Column 9 and rows 11 and 17 go round the house. Ten lanes fold into 22 rows of characters.
const SHAFTS = [
  [1, 3, 6, 9, 12],
  [1, 4, 6, 9, 12],
  [1, 4, 7, 9, 12],
];
const UPPER_LANES = [
  [1, 4, 7],
  [1, 4, 8],
  [1, 5, 8],
];
const LOWER_LANES = [11, 14, 17, 20, 23, 26, 29];
/** As places in the list of lanes. */
const TUNNELS = [[2], [3], [4], [4], [5], [6], [1, 6], [2, 5], [2, 6], [2, 7], [3, 7], [1, 8]];
const FOOD = { least: 220, most: 290 };
/** With no turning for longer than this, two ghosts have him. The arcade's longest has 16 tiles. */
const LONGEST_CORRIDOR = 20;

/** Dots lie everywhere but round the house, at the start, and in a tunnel up to its first turning. */
function paint(lattice: Lattice, pieces: Pieces): string[][] {
  const { shafts, lanes } = lattice;
  const isOpen = (x: number, y: number): boolean => lattice.isOpen(pieces, x, y);
  const isNearHouse = (x: number, y: number): boolean => x > shafts[2] && y > lanes[2] && y < lanes[6];
  return Array.from({ length: ROWS }, (_, y) => {
    let inTunnel = true;
    return Array.from({ length: HALF }, (_, x) => {
      inTunnel &&= isOpen(x, y) && !isOpen(x, y - 1) && !isOpen(x, y + 1);
      if (!isOpen(x, y)) return houseGlyph(x, y) ?? '#';
      return inTunnel || isNearHouse(x, y) || (x === HALF - 1 && y === START.y >> 3) ? ' ' : '.';
    });
  });
}

/** On the outermost dot of one of `lanes`. In a lane it has a row to itself when the maze is folded. */
function placeEnergizer(half: string[][], lanes: readonly number[], random: Random): boolean {
  const near = lanes.filter((y) => half[y][0] === '#' && half[y].slice(0, 5).includes('.'));
  if (near.length === 0) return false;
  const row = half[pick(random, near)];
  row[row.indexOf('.')] = 'o';
  return true;
}

function hasLongCorridor(maze: Maze): boolean {
  const isLong = (tile: Tile, way: Direction): boolean => followCorridor(maze, tile, way).length > LONGEST_CORRIDOR;
  return maze.exits.some((ways, tile) => maze.isJunction(tile) && ways.some((way) => isLong(tile, way)));
}

function attempt(random: Random): Maze | undefined {
  const lanes = [...pick(random, UPPER_LANES), ...LOWER_LANES];
  const lattice = new Lattice(pick(random, SHAFTS), lanes);
  const tunnels = pick(random, TUNNELS).map((at) => lanes[at]);
  const half = paint(lattice, randomPieces(lattice, tunnels, random));
  if (![lanes.slice(0, 3), lanes.slice(-3)].every((some) => placeEnergizer(half, some, random))) return undefined;
  const rows = half.map((row) => mirrored(row.join('')));
  const food = rows.join('').replace(/[^.o]/g, '').length;
  if (food < FOOD.least || food > FOOD.most) return undefined;
  const maze = new Maze(rows);
  // A piece and its mirror image can close round a corridor, and cut it off.
  const corridors = half.flatMap((row, y) => row.filter((glyph, x) => glyph !== '#' && !houseGlyph(x, y)));
  return maze.tiles.length < 2 * corridors.length || hasLongCorridor(maze) ? undefined : maze;
}

export function generateMaze(seed: number): Maze {
  const random = createRandom(seed, STREAM);
  for (;;) {
    const maze = attempt(random);
    if (maze) return maze;
  }
}
