const PRIVATE_MODES = [
  1003, // mouse movement
  1006, // ... in a form that has room for wide windows
  1004, // focus
  2004, // bracketed paste
  9001, // win32-input-mode
];

/** For GNU screen, mosh and consoles, which have no alternate screen. Elsewhere it erases only the alternate one. */
const ERASE = '\x1b[m\x1b[H\x1b[J';
const POP_KEYBOARD = '\x1b[<u';

/** The alternate screen, without a cursor or line wrap. */
export const TAKE_SCREEN = `\x1b[?1049h${ERASE}\x1b[?25l\x1b[?7l`;
export const RETURN_SCREEN = `${ERASE}\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** Pushes all five kitty keyboard flags and asks whether they took. Kitty keeps them for each screen. */
export const TAKE_INPUT = `${PRIVATE_MODES.map((mode) => `\x1b[?${mode}h`).join('')}\x1b[>31u\x1b[?u`;
export const RETURN_INPUT = `${POP_KEYBOARD}${PRIVATE_MODES.map((mode) => `\x1b[?${mode}l`).join('')}`;

/** Ends a control string that stray output has left open, and that would swallow what follows. */
export const END_STRING = '\x1b\\';
/** It comes before the alternate screen, which saves the character set for the shell. */
const USUAL_CHARACTERS = '\x0f\x1b(B';
/** No insert or origin mode, and no scrolling region. This moves the cursor, so it comes after. */
const USUAL_PLACING = '\x1b[4l\x1b[?6l\x1b[r';
/**
 * Sets every mode again, whether or not it was lost. Entering twice would lose the place that the cursor is to go back
 * to, and pushing twice would leave the keyboard flags set for the shell.
 */
export const RETAKE = RETURN_SCREEN + USUAL_CHARACTERS + TAKE_SCREEN + USUAL_PLACING + POP_KEYBOARD + TAKE_INPUT;

export const BEGIN_FRAME = '\x1b[?2026h';
export const END_FRAME = '\x1b[?2026l';
export const ASK_STATUS = '\x1b[5n';
export const ASK_IDENTITY = '\x1b[c';
