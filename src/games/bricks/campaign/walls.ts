// The twelve walls. In a plan, 1 to 3 are bricks of so many hits, # is steel, * explodes, and a dot is empty.
import { below, between, fraction, pick, type Random } from '../../../engine/random.ts';
import { layoutFor, ROWS } from '../wall.ts';

const COLUMNS = 8;
export const CAMPAIGN_LAYOUT = layoutFor(COLUMNS);

export const STEEL = '#';
export const EXPLOSIVE = '*';
export const EMPTY = '.';

export type Kind = 'plain' | 'tough' | 'steel' | 'explosive';

export function kindOf(mark: string): Kind {
  if (mark === STEEL) return 'steel';
  if (mark === EXPLOSIVE) return 'explosive';
  return hitsOf(mark) > 1 ? 'tough' : 'plain';
}

export const hitsOf = (mark: string): number => (mark === EMPTY ? 0 : Number(mark) || 1);
export const isBreakable = (mark: string): boolean => mark !== EMPTY && mark !== STEEL;

interface Drawn {
  name: string;
  /** As on the screen, with the paddle to the left. */
  picture: string;
}

/** As in the classic game, each column has its own chance of a brick in a place. */
interface Scattered {
  name: string;
  columns: number;
  /** The bricks to draw from. */
  mix: string;
  /** Put in at places chosen by chance. */
  extras: string;
}

export const WALLS: readonly (Drawn | Scattered)[] = [
  {
    name: 'Arrowhead',
    picture: `
      .....1
      ....11
      ...11.
      ..1*1.
      .111..
      11*1..
      .111..
      ..1*1.
      ...11.
      ....11
      .....1`,
  },
  { name: 'Confetti', columns: 6, mix: '1', extras: '****' },
  {
    name: 'Heart',
    picture: `
      .......
      .22.22.
      1111111
      1*111*1
      1111111
      111*111
      .11111.
      .11*11.
      ..111..
      ...2...
      .......`,
  },
  { name: 'Gravel', columns: 6, mix: '11112', extras: '*****' },
  {
    name: 'Invader',
    picture: `
      .1....1.
      ..1..1..
      .211112.
      11*11*11
      11#11#11
      11111111
      1.1**1.1
      1.2..2.1
      ..1..1..
      .11..11.
      ........`,
  },
  { name: 'Scrapyard', columns: 7, mix: '11112', extras: '##******' },
  {
    name: 'Fuse',
    picture: `
      ........
      2111111.
      *******1
      #11111*1
      ...221*1
      ...3.#*1
      ...221*1
      #11111*1
      *******1
      2111111.
      ........`,
  },
  { name: 'Quarry', columns: 7, mix: '1111123', extras: '##*******' },
  {
    name: 'Diamond',
    picture: `
      ...2...
      ..212..
      ..1*1..
      .21112.
      21*1*12
      #11311#
      21*1*12
      .21112.
      ..1*1..
      ..212..
      ...2...`,
  },
  { name: 'Minefield', columns: 8, mix: '111223', extras: '###**********' },
  {
    name: 'Skull',
    picture: `
      ..2222..
      .211112.
      21*11*12
      2##11##2
      1..11..1
      11111111
      .1*..*1.
      .211112.
      ..3**3..
      ..1111..
      ..1..1..`,
  },
  {
    name: 'Citadel',
    picture: `
      #.2.11.1
      3.21*111
      ..21111.
      #.31*12.
      2.2112*1
      *.*1*331
      2.2112*1
      #.31*12.
      ..21111.
      3.21*111
      #.2.11.1`,
  },
];

function drawn({ picture }: Drawn): string[] {
  const rows = picture.trim().split(/\s+/);
  return Array.from({ length: rows[0].length * ROWS }, (_, place) => rows[place % ROWS][Math.floor(place / ROWS)]);
}

function scattered({ columns, mix, extras }: Scattered, random: Random): string[] {
  const chances = Array.from({ length: columns }, () => between(random, 0.35, 0.75));
  const marks = Array.from({ length: columns * ROWS }, (_, place) =>
    fraction(random) < chances[Math.floor(place / ROWS)] ? pick(random, [...mix]) : EMPTY,
  );
  const free = [...marks.keys()];
  for (const mark of extras) marks[free.splice(below(random, free.length), 1)[0]] = mark;
  return marks;
}

/** The most bricks that a wall can have to break. */
export function mostBricks(level: number): number {
  const wall = WALLS[level - 1];
  return 'picture' in wall ? drawn(wall).filter(isBreakable).length : wall.columns * ROWS;
}

/** A character for each place. A wall of fewer columns stands at the back. */
export function planWall(level: number, random: Random): string {
  const wall = WALLS[level - 1];
  const marks = 'picture' in wall ? drawn(wall) : scattered(wall, random);
  return marks.join('').padStart(COLUMNS * ROWS, EMPTY);
}
