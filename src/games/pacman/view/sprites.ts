import { memoised } from '../../../base/memo.ts';
import { type Direction, DX, DY, NONE } from '../../../engine/command.ts';
import {
  type Art,
  bitmap,
  type Detail,
  disc,
  type Edge,
  glowing,
  rectangle,
  type Shape,
  stroke,
  union,
  without,
} from '../../../gfx/art.ts';
import { type Color, color, PALETTE } from '../../../gfx/color.ts';

export const YELLOW = color(226, 'yellow', true);
export const FOOD = color(223, 'white', true);
export const GHOST_COLORS: readonly Color[] = [
  color(196, 'red', true),
  color(213, 'magenta', true),
  color(45, 'cyan', true),
  color(208, 'green', true),
];
export const GHOST_LETTERS = 'BPIC';
const FRIGHT = color(33, 'blue', true);
const PUPIL = color(19, 'black');

/** Shut, half open and open; from there on he is dying. Each is the cosine of half the mouth's angle. */
const MOUTHS = [1, 0.93, 0.74, 0.5, 0.17, -0.17, -0.5, -0.77, -0.94];
export const DYING_FRAMES = { first: 2, last: MOUTHS.length - 1 };

/** By heading. From the smallest to the largest. */
const ASCII_PACMAN = {
  shut: [['(@)'], ['/"o"\\', '\\___/'], [' .---. ', '(  o  )', " '---' "]],
  open: [
    [],
    [['(V)'], ['|\\ /|', '\\oV_/'], [' .   . ', '(o\\ / )', " '-V-' "]],
    [['(>)'], ['`.o"\\', ".'__/"], [' .-o-. ', '   >  )', " '---' "]],
    [['(A)'], ['/oA"\\', '|/ \\|'], [' .-A-. ', '(o/ \\ )', " '   ' "]],
    [['(<)'], ['/"o.\'', '\\__`.'], [' .-o-. ', '(  <   ', " '---' "]],
  ],
};
const ASCII_DYING = ['\\_/', '\\_/', '._.', '_._', ' | ', ' . '];

export const pacmanArt = memoised((heading: Direction, frame: number): Art => {
  const cos = MOUTHS[frame];
  const sin = Math.sqrt(1 - cos * cos);
  const dying = frame > DYING_FRAMES.first;
  const mouth: Edge = (x, y) => {
    const ahead = x * DX[heading] + y * DY[heading] + (dying ? 0 : 0.28);
    return Math.abs(x * DY[heading] + y * DX[heading]) * cos - ahead * sin;
  };
  const shapes = ({ rows }: Detail): Shape[] => {
    const body = disc(0, 0, rows ? 1.02 : 1);
    const edge = frame === 0 ? body : without(body, mouth);
    return glowing(YELLOW, edge, 0.25, 0.25);
  };
  const alive = frame === 0 ? ASCII_PACMAN.shut : ASCII_PACMAN.open[heading];
  const ascii = dying ? [[ASCII_DYING[frame - DYING_FRAMES.first - 1]]] : alive;
  return { shapes, ink: YELLOW, ascii, steps: [2, 2], margin: 0.25, front: 1 };
});

export type Mood = 'hunting' | 'frightened' | 'ending' | 'blinking' | 'eaten';

/** `F` stands for the face and `E` for an eye. */
const ASCII_GHOST = [['/F\\'], ['/EFE\\', '|vvv|'], [' .---. ', '| EFE |', '|/\\^/\\|']];
const ASCII_EYE = 'o"<.>';
const ASCII_EYES = [['E E'], [' E E ']];

/**
 * By height in rows, and drawn in quarters of cells. A cell has only two colours, so the eyes start at columns where
 * they have cells to themselves.
 */
const SMALL_GHOSTS: Readonly<
  Record<number, { body: readonly string[]; feet: readonly string[]; eyes: readonly number[] }>
> = {
  2: { body: ['.######.', '########', '########'], feet: ['#.#..#.#', '##.##.##', '.##..##.'], eyes: [1, 5] },
  3: { body: ['...######...', ...Array(4).fill('############')], feet: ['#..##..##..#', '###..##..###'], eyes: [3, 7] },
  4: {
    body: ['....########....', '.##############.', ...Array(5).fill('################')],
    feet: ['#..###....###..#', '###...####...###'],
    eyes: [3, 9],
  },
};
/** By heading: `W` is white and `P` is pupil. */
const SMALL_EYE = [
  ['WW', '##'],
  ['PP', 'WW'],
  ['WW', 'PW'],
  ['WW', 'PP'],
  ['WW', 'WP'],
];
const LARGE_EYE = [
  ['####', '#WW#', '####'],
  ['WPPW', 'WWWW', 'WWWW'],
  ['WWWW', 'PPWW', 'PPWW'],
  ['WWWW', 'WWWW', 'WPPW'],
  ['WWWW', 'WWPP', 'WWPP'],
];

function smallGhost(
  body: Color | undefined,
  face: Color,
  heading: Direction,
  stride: number,
  { aspect, rows = 2 }: Detail,
): Shape[] {
  const size = SMALL_GHOSTS[rows];
  // Going up or down, the smallest has its eyes in the same cells as its feet.
  const lines = [...size.body, size.feet[rows === 2 && DY[heading] ? 2 : stride]];
  const [top, eye] = rows < 4 ? [1, SMALL_EYE[heading]] : [2, LARGE_EYE[heading]];
  for (const [row, line] of eye.entries()) {
    for (const left of size.eyes.map((at) => at + (rows === 3 ? 2 * DX[heading] : 0))) {
      lines[top + row] = lines[top + row].slice(0, left) + line + lines[top + row].slice(left + line.length);
    }
  }
  if (heading === NONE && rows > 2) lines[rows + 1] = `###${rows === 3 ? 'W#WW#W' : 'W#W#WW#W#W'}###`;
  return bitmap(lines, { '#': body ?? 0, W: face, P: PUPIL }, aspect).slice(body === undefined ? 1 : 0);
}

function ghostShapes(body: Color | undefined, mood: Mood, heading: Direction, stride: number, detail: Detail): Shape[] {
  const { rows } = detail;
  const scared = mood !== 'hunting' && mood !== 'eaten';
  const face = scared ? (mood === 'blinking' ? PALETTE.red : FOOD) : PALETTE.bright;
  if (rows && rows in SMALL_GHOSTS) return smallGhost(body, face, scared ? NONE : heading, stride, detail);
  const hem: Edge = (x, y) => {
    const along = 1.5 * x + 3 + 0.5 * stride;
    const wave = Math.abs(2 * (along - Math.floor(along)) - 1);
    return 0.7 * (y - (rows ? 0.62 + 0.5 * wave : 0.7 + 0.3 * wave * (2 - wave)));
  };
  const outline = union(disc(0, -0.03, 0.97), rectangle(0, 0.5, 0.97, 0.5));
  const edge: Edge = (x, y) => Math.max(outline(x, y), hem(x, y));
  const shapes: Shape[] = body === undefined ? [] : glowing(body, edge, 0.25, 0.25);
  const both = (shape: (x: number) => Edge): Edge => union(shape(-0.4), shape(0.4));
  if (scared) {
    const frown = stroke(
      [-3, -2, -1, 0, 1, 2, 3].map((at) => ({ x: 0.2 * at, y: at & 1 ? 0.45 : 0.27 })),
      0.055,
    );
    return [
      ...shapes,
      { ink: face, edge: both((x) => disc(0.85 * x, -0.2, rows ? 0.2 : 0.15)), weight: 3 },
      { ink: face, edge: frown },
    ];
  }
  const [dx, dy] = [DX[heading], DY[heading]];
  const white = both((x) => rectangle(x + 0.1 * dx, -0.2 + 0.1 * dy, 0.28, 0.35, rows ? 0.1 : 0.28));
  const pupil = both((x) => disc(x + 0.22 * dx, -0.17 + 0.28 * dy, 0.17));
  return [...shapes, { ink: face, edge: white, weight: 2 }, { ink: PUPIL, edge: pupil, weight: 2.5 }];
}

/** Without colour a ghost wears its initial, `~` when frightened and `!` when that is about to end. */
export const ghostArt = memoised((index: number, mood: Mood, heading: Direction, stride: number): Art => {
  const body = {
    hunting: GHOST_COLORS[index],
    frightened: FRIGHT,
    ending: FRIGHT,
    blinking: PALETTE.bright,
    eaten: undefined,
  }[mood];
  const mark = { hunting: GHOST_LETTERS[index], frightened: '~', ending: '!', blinking: '!', eaten: undefined }[mood];
  const eye = { hunting: ASCII_EYE[heading], eaten: 'o' }[mood as string] ?? '-';
  const ascii = (mood === 'eaten' ? ASCII_EYES : ASCII_GHOST).map((rows) =>
    rows.map((row) =>
      row
        .replaceAll('E', eye)
        .replace('F', mark ?? '')
        .replace('vvv', stride ? 'v^v' : '^v^'),
    ),
  );
  const shapes = (detail: Detail): Shape[] => ghostShapes(body, mood, heading, stride, detail);
  return { shapes, ink: body ?? PALETTE.bright, ascii, steps: [2, 2], margin: 0.25, front: 2 };
});

export const energizerArt = memoised(
  (swollen: boolean): Art => ({
    ink: swollen ? PALETTE.bright : FOOD,
    ascii: [[swollen ? 'O' : 'o'], [swollen ? '(O)' : '(o)']],
    steps: [2, 2],
    margin: 0.8,
    shapes: ({ rows }) => {
      const edge = disc(0, 0, rows ? 1.1 : swollen ? 1 : 0.8);
      const ink = rows && swollen ? PALETTE.bright : FOOD;
      return glowing(ink, edge, swollen ? 0.4 : 0.15, 0.8);
    },
  }),
);
