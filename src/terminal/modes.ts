const PRIVATE_MODES = [
  1003, // mouse movement
  1006, // ... in a form that has room for wide windows
  1004, // focus
  2004, // bracketed paste
  9001, // win32-input-mode
];

/** The alternate screen, without a cursor or line wrap. */
export const TAKE_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
export const RETURN_SCREEN = '\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Pushes all five kitty keyboard flags and asks whether they took. Kitty keeps them for each screen. */
export const TAKE_INPUT = `${PRIVATE_MODES.map((mode) => `\x1b[?${mode}h`).join('')}\x1b[>31u\x1b[?u`;
export const RETURN_INPUT = `\x1b[<u${PRIVATE_MODES.map((mode) => `\x1b[?${mode}l`).join('')}`;

export const BEGIN_FRAME = '\x1b[?2026h';
export const END_FRAME = '\x1b[?2026l';
export const ASK_STATUS = '\x1b[5n';
export const ASK_IDENTITY = '\x1b[c';
