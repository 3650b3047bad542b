// What can be wrong with the rows of a maze file. Rows that pass are all that `Maze` needs to be playable.
import type { Point } from '../../../engine/geometry.ts';
import { COLUMNS, DOOR, FRUIT_PLACE, houseGlyph, ROWS, START, walkable } from '../rules/maze.ts';

export interface Fault extends Point {
  cause: string;
}

type Rows = readonly string[];

const GLYPH_NAMES: Readonly<Record<string, string>> = {
  '#': 'a wall (#)',
  '.': 'a dot (.)',
  o: 'an energizer (o)',
  '-': 'the door (-)',
  ' ': 'a space',
};
const SIZE = `A maze is ${ROWS} rows of ${COLUMNS} characters.`;
/** Each lies between two tiles, and needs both. */
const LANDMARKS = [
  { name: "Pac-Man's start", at: START },
  { name: "the way out of the ghosts' house", at: DOOR },
  { name: "the fruit's place", at: FRUIT_PLACE },
].flatMap(({ name, at }) => [-1, 0].map((dx) => ({ name, x: (at.x >> 3) + dx, y: at.y >> 3 })));

/** The first place, in reading order, of which `causeAt` has something to say. */
function search(rows: Rows, causeAt: (glyph: string, x: number, y: number) => string | false): Fault | undefined {
  for (const [y, row] of rows.entries()) {
    for (const [x, glyph] of [...row].entries()) {
      const cause = causeAt(glyph, x, y);
      if (cause) return { x, y, cause };
    }
  }
  return undefined;
}

/** Only plain ASCII is quoted, so a file cannot put an escape sequence in the message. */
function shown(glyph: string): string {
  if (glyph === '\t') return 'a tab';
  const code = (glyph.codePointAt(0) as number).toString(16).toUpperCase();
  return /[!-~]/.test(glyph) ? `"${glyph}"` : `the character U+${code.padStart(4, '0')}`;
}

function unknownGlyph(rows: Rows): Fault | undefined {
  const legend = 'Use # for a wall, . for a dot, o for an energizer, - for the door, or a space.';
  return search(rows, (glyph) => !GLYPH_NAMES[glyph] && `${shown(glyph)} is not part of a maze. ${legend}`);
}

function wrongSize(rows: Rows): Fault | undefined {
  const { length } = rows;
  if (length !== ROWS) {
    const count = length === 1 ? 'is 1 row' : `are ${length} rows`;
    return { x: 0, y: Math.min(length, ROWS), cause: `there ${count}. ${SIZE}` };
  }
  const y = rows.findIndex((row) => row.length > COLUMNS);
  return y < 0 ? undefined : { x: COLUMNS, y, cause: `this row has ${rows[y].length} characters. ${SIZE}` };
}

/** Short rows are allowed, but when all are short that is the likely cause of any other fault. */
function tooNarrow(rows: Rows): Fault | undefined {
  const x = Math.max(...rows.map(({ length }) => length));
  const y = rows.findIndex(({ length }) => length === x);
  return x < COLUMNS ? { x, y, cause: `the longest row has only ${x} characters. ${SIZE}` } : undefined;
}

function changedHouse(rows: Rows): Fault | undefined {
  return search(rows, (glyph, x, y) => {
    const wanted = houseGlyph(x, y);
    if (!wanted) return glyph === '-' && "only the ghosts' house has a door (-).";
    const change = `here it has ${GLYPH_NAMES[wanted]}, not ${GLYPH_NAMES[glyph]}`;
    return glyph !== wanted && `the ghosts' house cannot be moved or changed: ${change}.`;
  });
}

function blockedLandmark(rows: Rows): Fault | undefined {
  const blocked = LANDMARKS.find(({ x, y }) => rows[y][x] === '#');
  return blocked && { ...blocked, cause: `a wall blocks ${blocked.name}.` };
}

function leak(rows: Rows, reached: readonly Point[]): Fault | undefined {
  for (const { x, y } of reached) {
    if (y === 0 || y === ROWS - 1)
      return { x, y, cause: `the maze is open at the ${y === 0 ? 'top' : 'bottom'}. Tunnels lead only sideways.` };
    if ((x === 0 || x === COLUMNS - 1) && rows[y][COLUMNS - 1 - x] === '#')
      return { x, y, cause: `this tunnel has only one end. Put a wall here, or open column ${COLUMNS - x} too.` };
  }
  return undefined;
}

function outOfReach(rows: Rows, reached: readonly Point[]): Fault | undefined {
  const cells = new Set(reached.map(({ x, y }) => y * COLUMNS + x));
  const isCutOff = (x: number, y: number): boolean => !cells.has(y * COLUMNS + x);
  const landmark = LANDMARKS.find(({ x, y }) => isCutOff(x, y));
  if (landmark) return { ...landmark, cause: `${landmark.name} cannot be reached from Pac-Man's start.` };
  return search(rows, (glyph, x, y) => {
    const food = glyph === '.' ? 'dot' : glyph === 'o' && 'energizer';
    return food && isCutOff(x, y) && `this ${food} cannot be reached from Pac-Man's start.`;
  });
}

function noFood(rows: Rows): Fault | undefined {
  if (rows.some((row) => /[.o]/.test(row))) return undefined;
  return {
    ...LANDMARKS[0],
    cause: "there is nothing to eat. Put dots (.) in the corridors that lead from Pac-Man's start.",
  };
}

function wrongPlan(rows: Rows): Fault | undefined {
  const reached = walkable(rows);
  return (
    changedHouse(rows) ?? blockedLandmark(rows) ?? leak(rows, reached) ?? outOfReach(rows, reached) ?? noFood(rows)
  );
}

/** The first fault in rows that have no spaces at their ends. */
export function faultIn(rows: Rows): Fault | undefined {
  const unreadable = unknownGlyph(rows) ?? wrongSize(rows);
  if (unreadable) return unreadable;
  const fault = wrongPlan(rows.map((row) => row.padEnd(COLUMNS)));
  return fault && (tooNarrow(rows) ?? fault);
}
