import { type Box, clamp } from '../../engine/geometry.ts';
import type { Art } from '../art.ts';
import { dimmed, PALETTE } from '../color.ts';
import { FULL } from '../glyphs.ts';
import { CLEAR, stampOf } from './block-stamps.ts';
import { CharacterCanvas, type Charset } from './characters.ts';

const CHARSET: Charset = { dots: '·•●', lowDot: '.', lines: ' │─╯││╮┤─╰─┴╭├┬┼', door: '━', digits: undefined };
/** Without colour, a ball would vanish into digits made of the same blocks. */
const PLAIN_CHARSET: Charset = { ...CHARSET, door: '┄', digits: '░' };

export class BlockCanvas extends CharacterCanvas {
  protected get charset(): Charset {
    return this.cells.look.colors === 0 ? PLAIN_CHARSET : CHARSET;
  }

  /** Size is rounded apart from position, so a sprite keeps its size as it moves. */
  sprite(box: Box, art: Art): void {
    const { cells } = this;
    const { scale, column, row, area } = this.projection;
    const [across, down] = art.steps;
    const width = Math.max(across, Math.round(box.width * scale.width * across));
    const height = Math.max(down / 2, Math.round(box.height * scale.height * down));
    const left = Math.round(column(box.x) * across - width / 2);
    const top = clamp(
      Math.round(row(box.y) * down - height / 2),
      area.y * down,
      (area.y + area.height) * down - height,
    );
    const [x, y] = [Math.floor(left / across), Math.floor(top / down)];
    const plain = cells.look.colors === 0;
    for (const cell of stampOf(art, width, height, left - x * across, top - y * down, plain)) {
      if (!this.holds(x + cell.x, y + cell.y)) continue;
      const ground = cells.papers[(y + cell.y) * cells.width + x + cell.x];
      const ink = cell.ink === CLEAR ? (plain ? PALETTE.backdrop : ground) : cell.ink;
      const paper = cell.paper === CLEAR ? (plain ? PALETTE.backdrop : ground) : cell.paper;
      // Of 8 colours, an ink can be bright and a paper cannot.
      cells.put(
        x + cell.x,
        y + cell.y,
        cell.glyph,
        cells.look.colors === 8 ? dimmed(ink) : ink,
        cell.glyph === FULL ? ink : paper,
      );
    }
  }
}
