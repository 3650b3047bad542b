// Joins the cells of a lattice, by chance, into bars, corners, tees and crosses.
import { below, fraction, pick, type Random } from '../../../engine/random.ts';
import { DOOR_ROW, START } from '../rules/maze.ts';
import { type Cell, HALF, type Lattice, type Pieces } from './lattice.ts';

type Pair = readonly [Cell, Cell];

/** Sizes are in tiles of the left half, with a share of the corridors. The smallest cell has 9. */
const SMALL = 16;
const LARGEST = [33, 39, 45];
const LONGEST_SIDE = 10;

function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(below(random, result.length + 1), 0, item);
  return result;
}

class WallBuilder {
  pieces: Pieces;
  private readonly inner: readonly Cell[];
  private readonly house: number;
  /** The column of tiles between two shafts that are too close for both to be corridors, if there is one. */
  private readonly sliver: number | undefined;

  constructor(
    private readonly lattice: Lattice,
    private readonly tunnels: readonly number[],
    private readonly random: Random,
  ) {
    const { cells, shafts, width } = lattice;
    this.house = lattice.cellAt(HALF - 1, DOOR_ROW);
    this.sliver = shafts.map((x) => x + 1).find((x) => shafts.includes(x + 1));
    this.inner = cells.filter((cell) => cell % width > 0 && cell > width && cell < cells.length - width);
    this.pieces = cells.map((cell) => {
      if (!this.inner.includes(cell)) return -1 - tunnels.filter((y) => y <= lattice.boundsOf(cell).top).length;
      return [0, -1, width, width - 1].includes(cell - this.house) ? this.house : cell;
    });
  }

  /** A wall is at least two tiles thick, so each sliver goes with the cell on one side of it. */
  joinSlivers(): void {
    const { lattice, sliver, random } = this;
    if (sliver === undefined) return;
    for (const y of lattice.lanes.slice(0, -1)) {
      const cell = lattice.cellAt(sliver, y);
      const side = this.pieces[cell + 1] === this.house ? -1 : pick(random, [-1, 1]);
      this.pieces = this.joined([cell, cell + side]);
    }
  }

  /** The outer wall reaches in: along most tunnels, and here and there. */
  carveBays(): void {
    const { lattice, random } = this;
    const { width } = lattice;
    const banks = this.tunnels
      .filter(() => fraction(random) < 0.7)
      .flatMap((y) => [lattice.cellAt(1, y - 1), lattice.cellAt(1, y)]);
    for (const cell of this.inner) {
      const chance = cell % width === width - 1 ? 0.35 : 0.08;
      const outward = [cell - 1, cell - width, cell + width].find((next) => !this.inner.includes(next));
      if (outward === undefined || this.pieces[cell] < 0) continue;
      if (!banks.includes(cell) && fraction(random) >= chance) continue;
      const pieces = this.joined([cell, outward]);
      if (this.isSound(pieces)) this.pieces = pieces;
    }
  }

  /** Small pieces go first, since a maze of them is a mere grid. */
  grow(): void {
    const { inner, lattice, random } = this;
    const largest = pick(random, LARGEST);
    const pairs = inner.flatMap((cell) =>
      [cell + 1, cell + lattice.width].filter((next) => inner.includes(next)).map((next): Pair => [cell, next]),
    );
    const isSmall = (cell: Cell): boolean => this.sizeOf(this.pieces, cell).area < SMALL;
    for (const pair of shuffled(random, pairs)) if (pair.some(isSmall)) this.tryJoin(pair, largest);
    for (const pair of shuffled(random, pairs)) if (fraction(random) < 0.3) this.tryJoin(pair, largest);
  }

  private tryJoin(pair: Pair, largest: number): void {
    if (pair.some((cell) => this.pieces[cell] < 0 || this.pieces[cell] === this.house)) return;
    const pieces = this.joined(pair);
    const { area, side } = this.sizeOf(pieces, pair[0]);
    if (area <= largest && side <= LONGEST_SIDE && !this.isFat(pieces, pair[0]) && this.isSound(pieces))
      this.pieces = pieces;
  }

  /** With the first cell's piece made part of the second's. */
  private joined([from, to]: Pair): Pieces {
    const { pieces } = this;
    return pieces.map((piece) => (piece === pieces[from] ? pieces[to] : piece));
  }

  private sizeOf(pieces: Pieces, cell: Cell): { area: number; side: number } {
    const parts = this.inner.filter((one) => pieces[one] === pieces[cell]).map((one) => this.lattice.boundsOf(one));
    const across = Math.max(...parts.map(({ right }) => right)) - Math.min(...parts.map(({ left }) => left));
    return {
      area: parts.reduce((sum, { left, right, top, bottom }) => sum + (right - left) * (bottom - top), 0),
      side: Math.max(across, parts[parts.length - 1].bottom - parts[0].top),
    };
  }

  /** Whether a piece has a lump of two cells by two, slivers apart. */
  private isFat(pieces: Pieces, cell: Cell): boolean {
    const { lattice, sliver } = this;
    const columns = lattice.shafts.filter((x) => x + 1 !== sliver);
    const has = (x: number, y: number): boolean => pieces[lattice.cellAt(x, y)] === pieces[cell];
    return lattice.lanes.some((y) =>
      columns.some((x, at) => at > 0 && [x, columns[at - 1]].every((side) => has(side, y - 1) && has(side, y))),
    );
  }

  /** Whether the start is still open, and no wall has a neck of one tile. */
  private isSound(pieces: Pieces): boolean {
    const { lattice, sliver } = this;
    const isOpen = (x: number, y: number): boolean => lattice.isOpen(pieces, x, y);
    if (!isOpen(HALF - 1, START.y >> 3)) return false;
    return !sliver || !lattice.lanes.some((y) => isOpen(sliver - 1, y) && !isOpen(sliver, y) && isOpen(sliver + 1, y));
  }
}

export function randomPieces(lattice: Lattice, tunnels: readonly number[], random: Random): Pieces {
  const builder = new WallBuilder(lattice, tunnels, random);
  builder.joinSlivers();
  builder.carveBays();
  builder.grow();
  return builder.pieces;
}
