// How one moves through a replay, alike in the viewer, in a page and with `--at`.

import { TICKS_PER_SECOND } from '../engine/rules.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
export const JUMP_TICKS = 5 * TICKS_PER_SECOND;
/** A jump to a mark lands this long before it. */
export const LEAD_TICKS = 3 * TICKS_PER_SECOND;
