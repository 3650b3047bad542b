// What is built into dist/media.cjs.

import type { View } from '../gfx/view.ts';
import { fileFont } from './font-file.ts';
import { Painter, usualCells } from './painter.ts';

export { gifOf } from './gif.ts';
export { pageOf } from './html.ts';

/** For frames that the caller draws on its `cells`. */
export const painterFor = (view: View, state: unknown): Painter => new Painter(usualCells(view, state), fileFont);
