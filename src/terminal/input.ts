export interface Key {
  type: 'key';
  /** The key by its place: `w`, `?`, `up`, `enter`, `ctrl-c`. Shift, Caps Lock and the layout do not change a letter. */
  name: string;
  /** What it types, if anything. */
  text: string;
  /** A plain terminal reports every repeat as a press, and no release. */
  action: 'press' | 'repeat' | 'release';
}

export interface Mouse {
  type: 'mouse';
  action: 'move' | 'click' | 'wheel-up' | 'wheel-down';
  /** The cell, counted from 0. */
  x: number;
  y: number;
}

export interface Focus {
  type: 'focus';
  focused: boolean;
}

/** The terminal's own words: the answer to a status or an identity query, or news of a keyboard protocol. */
export interface Report {
  type: 'report';
  what: 'status' | 'identity' | 'kitty' | 'win32';
}

export type Input = Key | Mouse | Focus;
export type Decoded = Input | Report;
