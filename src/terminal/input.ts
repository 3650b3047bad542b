export interface Key {
  type: 'key';
  /** The key by its place: `w`, `?`, `up`, `enter`, `ctrl-c`. Shift, Caps Lock and the layout do not change a letter. */
  name: string;
  /** What it types, if anything. */
  text: string;
  /** A plain terminal reports every repeat as a press, and no release. */
  action: 'press' | 'repeat' | 'release';
  /** By `performance.now`, for a key that waited for its turn. Steering tells a burst from a held key by this. */
  arrivedAt?: number;
}

export interface Mouse {
  type: 'mouse';
  action: 'move' | 'click' | 'wheel-up' | 'wheel-down';
  /** Set for a move with the left button down. */
  held?: boolean;
  /** The cell, counted from 0. */
  x: number;
  y: number;
}

interface Focus {
  type: 'focus';
  focused: boolean;
}

/** Input from the terminal itself: the answer to a query, or a sign that it has a keyboard protocol. */
export type TerminalReport =
  | { type: 'report'; what: 'status' | 'identity' | 'kitty' | 'win32' }
  /** Its name and version, or its reply to a kitty graphics command. The text is not yet safe to show. */
  | { type: 'report'; what: 'version' | 'graphics'; text: string }
  /** In pixels. */
  | { type: 'report'; what: 'cell-size'; width: number; height: number };

export type TerminalInput = Key | Mouse | Focus;
export type Decoded = TerminalInput | TerminalReport;
