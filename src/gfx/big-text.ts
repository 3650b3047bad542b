import type { Cells } from './cells.ts';
import type { Color } from './color.ts';

const CHARACTERS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Five rows of three pixels, one octal digit a row. */
const SHAPES = [
  '75557 26227 71747 71317 55711 74717 74757 71111 75757 75717',
  '25755 65656 74447 65556 74647 74644 74557 55755 72227 11157 55655 44447 57755',
  '75555 75557 75744 75571 65655 74717 72222 55557 55552 55775 55255 55222 71247',
].flatMap((line) => line.split(' '));

const HALVES = ' ▀▄█';

export interface BigText {
  text: string;
  /** The column of its middle and the row of its top. */
  middle: number;
  top: number;
  /** Columns to a pixel. */
  scale: number;
  ink: Color;
  /** Draws with this character instead of half blocks. The scale must then be even. */
  glyph?: string;
}

export function drawBigText(cells: Cells, { text, middle, top, scale, ink, glyph }: BigText): void {
  const left = Math.round(middle - ((4 * text.length - 1) * scale) / 2);
  for (let place = 0; place < text.length; place++) {
    const shape = SHAPES[CHARACTERS.indexOf(text[place])] ?? '00000';
    const isLit = (x: number, y: number): number => (shape.charCodeAt(Math.floor(y / scale)) >> (2 - x)) & 1;
    for (let row = 0; 2 * row < 5 * scale; row++) {
      for (let x = 0; x < 3; x++) {
        const halves = isLit(x, 2 * row) + 2 * isLit(x, 2 * row + 1);
        const code = (glyph ?? HALVES[halves]).charCodeAt(0);
        // A full cell gets its paper too, to hide seams.
        const paper = halves === 3 && !glyph ? ink : undefined;
        const from = left + scale * (4 * place + x);
        for (let column = from; halves && column < from + scale; column++)
          cells.put(column, top + row, code, ink, paper);
      }
    }
  }
}
