import { memoised } from '../base/memo.ts';
import type { Size } from '../engine/geometry.ts';
import type { Cells } from './cells.ts';
import type { Color } from './color.ts';

const CHARACTERS = '0123456789ABCDEFGHIJKLOPQRSTUVXYZ';
/** Five rows of three pixels, one octal digit a row. */
const SHAPES = [
  '75557 26227 71747 71317 55711 74717 74757 71111 75757 75717',
  '75755 65657 74447 65556 74647 74644 74557 55755 72227 11157 55655 44447',
  '75557 75744 75571 75655 74717 72222 55557 55552 55255 55722 71247',
].flatMap((line) => line.split(' '));

/** Those that are not three pixels wide, or not in the list above. */
const OTHERS: Readonly<Record<string, string>> = {
  M: '##### #.#.# #.#.# #...# #...#',
  N: '#..# ##.# #### #.## #..#',
  W: '#...# #...# #.#.# #.#.# #####',
  ' ': '. . . . .',
  '-': '.. .. ## .. ..',
  ',': '. . . . #',
  '!': '# # # . #',
};
const HALVES = ' ▀▄█';
const ROWS = 5;

function shapeOf(character: string): string[] | undefined {
  const octal = SHAPES[CHARACTERS.indexOf(character)];
  const rowOf = (digit: string): string => [4, 2, 1].map((bit) => (Number(digit) & bit ? '#' : '.')).join('');
  return OTHERS[character]?.split(' ') ?? (octal ? [...octal].map(rowOf) : undefined);
}

/** A character that it lacks is left out. */
const pixelsOf = memoised((text: string): string[] => {
  const shapes = [...text].map(shapeOf).filter((shape) => shape !== undefined);
  return Array.from({ length: ROWS }, (_, row) => shapes.map((shape) => shape[row]).join('.'));
});

export interface BigText {
  text: string;
  /** The column of its middle and the row of its top. */
  middle: number;
  top: number;
  /** Columns to a pixel. */
  scale: number;
  /** Half rows to a pixel, if not as many. */
  tall?: number;
  /** One, or one for each of the five rows of pixels. */
  ink: Color | readonly Color[];
  /** Draws with this character instead of half blocks. An odd scale is then as tall as the next. */
  glyph?: string;
}

/** In half rows. */
const pixelHeight = ({ scale, tall = scale, glyph }: Pick<BigText, 'scale' | 'tall' | 'glyph'>): number =>
  glyph ? tall + (tall & 1) : tall;

/** In cells. Nothing, if it has a character that cannot be drawn large. */
export function bigTextSize(big: Pick<BigText, 'text' | 'scale' | 'tall' | 'glyph'>): Size | undefined {
  if (![...big.text].every(shapeOf)) return undefined;
  return { width: pixelsOf(big.text)[0].length * big.scale, height: Math.ceil((ROWS * pixelHeight(big)) / 2) };
}

export function drawBigText(cells: Cells, big: BigText): void {
  const { text, middle, top, scale, ink, glyph } = big;
  const [pixels, tall] = [pixelsOf(text), pixelHeight(big)];
  const left = Math.round(middle - (pixels[0].length * scale) / 2);
  for (let row = 0; 2 * row < ROWS * tall; row++) {
    const [upper, lower] = [Math.floor((2 * row) / tall), Math.floor((2 * row + 1) / tall)];
    const [above, below] = typeof ink === 'number' ? [ink, ink] : [ink[upper], ink[lower]];
    for (let x = 0; x < pixels[0].length * scale; x++) {
      const at = Math.floor(x / scale);
      const halves = Number(pixels[upper][at] === '#') + 2 * Number(pixels[lower]?.[at] === '#');
      if (halves === 0) continue;
      // A full cell gets its paper too, to hide seams.
      const paper = halves === 3 && !glyph ? above : undefined;
      const isSplit = halves === 3 && above !== below && cells.look.colors > 8;
      cells.put(
        left + x,
        top + row,
        (glyph ?? HALVES[isSplit ? 2 : halves]).charCodeAt(0),
        halves > 1 ? below : above,
        paper,
      );
    }
  }
}
