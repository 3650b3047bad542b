import type { Cells } from './cells.ts';
import type { Color } from './color.ts';

const CHARACTERS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** Five rows of three pixels, one octal digit a row. */
const SHAPES = [
  '75557 26227 71747 71317 55711 74717 74757 71111 75757 75717',
  '25755 65656 74447 65556 74647 74644 74557 55755 72227 11157 55655 44447 57755',
  '75555 75557 75744 75571 65655 74717 72222 55557 55552 55775 55255 55222 71247',
].flatMap((line) => line.split(' '));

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
    for (let y = 0; y < 5 * scale; y++) {
      const bits = shape.charCodeAt(Math.floor(y / scale));
      for (let x = 0; x < 3 * scale; x++) {
        if (!(bits & (4 >> Math.floor(x / scale)))) continue;
        const column = left + 4 * scale * place + x;
        if (glyph) cells.put(column, top + (y >> 1), glyph.charCodeAt(0), ink);
        else cells.pixel(column, 2 * top + y, ink);
      }
    }
  }
}
