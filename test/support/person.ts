// The limits of the scripted player, which are the same in every game.

/** It sees the screen 250 ms late. */
export const REACTION_TICKS = 15;
/** Six taps a second. */
export const TICKS_PER_TAP = 10;
/** The most by which it misjudges a ball's slope, or a distance as a share. */
export const ERROR = 0.1;
const PIXEL = 243 / 44;

/** A height as it shows in half blocks at 80x24. */
export const toPixel = (y) => Math.round(y / PIXEL) * PIXEL;
