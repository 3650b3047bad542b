import { type Box, clamp } from '../../engine/geometry.ts';
import type { Art } from '../art.ts';
import { CharacterCanvas, type Charset } from './characters.ts';

const CHARSET: Charset = { dots: '..*', lowDot: '.', lines: ' |-+||++-+-+++++', door: '=', digits: '#' };

export class AsciiCanvas extends CharacterCanvas {
  protected get charset(): Charset {
    return CHARSET;
  }

  sprite(box: Box, { ascii, ink }: Art): void {
    const { cells } = this;
    const { area, column, row } = this.projection;
    const { x, y, width, height } = this.areaOf(box);
    if (typeof ascii === 'string') {
      const left = clamp(x, area.x, area.x + area.width - width);
      const top = clamp(y, area.y, area.y + area.height - height);
      for (let down = 0; down < height; down++)
        for (let across = 0; across < width; across++) cells.put(left + across, top + down, ascii.charCodeAt(0), ink);
      return;
    }
    const picture = ascii.findLast((rows) => rows.length <= height && rows[0].length <= width) ?? ascii[0];
    const left = Math.round(column(box.x) - picture[0].length / 2);
    const top = Math.round(row(box.y) - picture.length / 2);
    for (const [down, line] of picture.entries()) {
      // Spaces inside it hide what is behind; those around it do not.
      for (let across = line.search(/\S|$/); across < line.trimEnd().length; across++)
        if (this.holds(left + across, top + down)) cells.put(left + across, top + down, line.charCodeAt(across), ink);
    }
  }
}
