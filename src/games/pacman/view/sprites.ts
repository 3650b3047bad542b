import { DX, DY, UP } from '../../../engine/command.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { type Color, color, PALETTE } from '../../../gfx/color.ts';
import { isBlock } from '../../../gfx/glyphs.ts';
import type { Size } from '../../../gfx/view.ts';
import { type Ghost, isEaten, type Pacman } from '../rules/state.ts';

export const YELLOW = color(226, 'yellow', true);
export const GHOST_COLORS: readonly Color[] = [
  color(196, 'red', true),
  color(213, 'magenta', true),
  color(51, 'cyan', true),
  color(214, 'green', true),
];
export const GHOST_LETTERS = 'BPIC';
const FRIGHT = color(27, 'blue', true);
const FRIGHT_ENDING_TICKS = 120;

/** By the maze's scale. `F` stands for the face and `E` for an eye; `_` is plain body. */
type Art = Readonly<Record<number, readonly string[]>>;

const GHOST: Art = { 2: ['▟F▙'], 3: ['▟E_E▙', '▛▜F▛▜'], 4: [' ▄███▄ ', '█E_F_E█', '█▀█▀█▀█'] };
const ASCII_GHOST: Art = { 2: ['/F\\'], 3: ['/EFE\\', '|vvv|'], 4: [' .---. ', '| EFE |', '|/\\^/\\|'] };
const EYES: Art = { 2: ['E E'], 3: [' E E ', '     '], 4: ['       ', '  E E  ', '       '] };
const ASCII_PACMAN: Art = { 2: ['(F)'], 3: ['/ F \\', '\\===/'], 4: [' .===. ', '(  F  )', " '===' "] };
/** By heading. */
const OPEN_MOUTH = ' V>^<';
const DYING_FACES = 'VVU_.*';

export function spriteSize(scale: number): Size {
  return { width: 2 * scale - 1, height: scale - 1 };
}

/** Draws rows of art. Where it is `solid`, letters are drawn in `faceInk` on the body's colour. */
function stamp(
  cells: Cells,
  at: Point,
  art: readonly string[],
  face: string,
  eye: string,
  body: Color,
  faceInk?: Color,
): void {
  for (const [y, row] of art.entries()) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === ' ') continue;
      const glyph = ({ F: face, E: eye, _: ' ' }[row[x]] ?? row[x]).charCodeAt(0);
      if (faceInk === undefined || isBlock(glyph)) cells.put(at.x + x, at.y + y, glyph, body, PALETTE.backdrop);
      else cells.put(at.x + x, at.y + y, glyph, faceInk, body);
    }
  }
}

/** Without colour, fright shows as `~` for a letter, and its ending as `!` and `~` in turn. */
export function drawGhost(
  cells: Cells,
  at: Point,
  scale: number,
  ghost: Ghost,
  index: number,
  frightLeft: number,
): void {
  const { ascii } = cells.look;
  if (isEaten(ghost)) {
    stamp(cells, at, EYES[scale], '', ascii ? '"' : '°', PALETTE.bright);
    return;
  }
  const ending = frightLeft <= FRIGHT_ENDING_TICKS;
  const flashes = ghost.frightened && ending && Math.floor(frightLeft / 12) % 2 === 0;
  const face = ghost.frightened ? (ending ? '!' : '~') : GHOST_LETTERS[index];
  const body = ghost.frightened ? (flashes ? PALETTE.bright : FRIGHT) : GHOST_COLORS[index];
  const faceInk = body === FRIGHT ? PALETTE.bright : PALETTE.backdrop;
  if (ascii) stamp(cells, at, ASCII_GHOST[scale], face, ghost.frightened ? '.' : 'o', body);
  else stamp(cells, at, GHOST[scale], face, ghost.frightened ? '·' : '●', body, faceInk);
}

/** A disc without the wedge in which the cosine of the angle from `heading` is above `mouth`. */
function drawDisc(cells: Cells, at: Point, scale: number, heading: number, mouth: number): void {
  const { width, height } = spriteSize(scale);
  for (let y = 0; y < 2 * height; y++) {
    for (let x = 0; x < width; x++) {
      const [dx, dy] = [(x + 0.5) / (width / 2) - 1, (y + 0.5) / height - 1];
      const radius = Math.sqrt(dx * dx + dy * dy);
      const inMouth = (dx * DX[heading] + dy * DY[heading]) / radius > mouth;
      if (radius <= 1.04 && !inMouth) cells.pixel(at.x + x, 2 * at.y + y, YELLOW);
    }
  }
}

/** `dying` runs from 0 to 1. */
export function drawPacman(cells: Cells, at: Point, scale: number, { x, y, heading }: Pacman, dying?: number): void {
  // The mouth goes with the distance walked, so it stops when he does.
  const open = ((x + y + 2) & 7) >= 3;
  const shut = cells.look.ascii ? '@' : DX[heading] ? '-' : '|';
  const face =
    dying === undefined ? (open ? OPEN_MOUTH[heading] : shut) : DYING_FACES[Math.floor(dying * DYING_FACES.length)];
  const { width, height } = spriteSize(scale);
  if ('.*'.includes(face)) cells.text(at.x + (width >> 1), at.y + (height >> 1), face, YELLOW);
  else if (cells.look.ascii) stamp(cells, at, ASCII_PACMAN[scale], face, '', YELLOW);
  else if (scale === 2) stamp(cells, at, ['▐F▌'], face, '', YELLOW, PALETTE.backdrop);
  else if (dying === undefined) drawDisc(cells, at, scale, heading, open ? 0.72 : 2);
  else drawDisc(cells, at, scale, UP, 0.8 - 2.6 * dying);
}
