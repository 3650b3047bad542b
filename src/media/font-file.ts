// DejaVu Sans Mono, which the build copies beside its licence.

import { readFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { lazy } from '../base/lazy.ts';
import { packageFile } from '../paths.ts';
import { type Font, GLYPH_BOX } from './font.ts';

const face = lazy(() => opentype.parse(Uint8Array.from(readFileSync(packageFile('dist/font.ttf'))).buffer));

/** A line of the font fills the cell exactly, so that frames join. A character that it lacks is an empty box. */
export const fileFont: Font = (character) => {
  const { ascender, descender } = face();
  const across = GLYPH_BOX.width / (face().charToGlyph('M').advanceWidth as number);
  const down = GLYPH_BOX.height / (ascender - descender);
  const point = (x: number, y: number): string => `${Math.round(x * across)} ${Math.round((ascender - y) * down)}`;
  const words = face()
    .charToGlyph(character)
    .path.commands.map((step) => {
      if (step.type === 'Q') return `Q${point(step.x1, step.y1)} ${point(step.x, step.y)}`;
      return step.type === 'M' || step.type === 'L' ? step.type + point(step.x, step.y) : '';
    });
  return words.join('');
};
