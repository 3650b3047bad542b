// What each complete control sequence from a terminal means.
import type { Decoded, Key, Mouse } from './input.ts';
import type { LayoutMap } from './layouts.ts';

const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const CONTROL_KEYS: Readonly<Record<number, string>> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
};
const KITTY_KEYPAD: Readonly<Record<number, string>> = {
  57400: '1',
  57401: '2',
  57414: 'enter',
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
};
const WIN32_ARROWS: Readonly<Record<number, string>> = { 37: 'left', 38: 'up', 39: 'right', 40: 'down' };
const KITTY_ACTIONS: readonly Key['action'][] = ['press', 'press', 'repeat', 'release'];
const KITTY_SHIFT = 1;
const KITTY_CTRL = 4;
const KITTY_REPORTS_RELEASES = 2;
const WIN32_ALT = 0b0011;
const WIN32_CTRL = 0b1100;

function key(name: string | undefined, text = '', action: Key['action'] = 'press'): Key[] {
  return name ? [{ type: 'key', name, text, action }] : [];
}

/** Nothing for a control code, or for the private codes that kitty gives to keys such as Shift. */
function printable(code: number): string {
  const character = code >= 32 && code <= 0x10ffff ? String.fromCodePoint(code) : '';
  return /\p{C}/u.test(character) ? '' : character;
}

export function plainKey(character: string, layouts: LayoutMap): Key[] {
  const code = character.codePointAt(0) ?? 0;
  const text = printable(code);
  if (code in CONTROL_KEYS) return key(CONTROL_KEYS[code], text);
  if (code < 32) return key(`ctrl-${String.fromCharCode(code + 64).toLowerCase()}`);
  return key(text && layouts.nameOf(text), text);
}

/** `ESC O x`: arrows and the keypad's Enter in application mode. */
export function applicationKey(final: string): Key[] {
  return key(final === 'M' ? 'enter' : ARROWS[final]);
}

export function mouse(button: number, column: number, row: number, released: boolean): Mouse[] {
  const at = { type: 'mouse', x: column - 1, y: row - 1 } as const;
  if (released || !(at.x >= 0 && at.y >= 0)) return [];
  if (button & 64) return button & 2 ? [] : [{ ...at, action: button & 1 ? 'wheel-down' : 'wheel-up' }];
  return [{ ...at, action: button & 32 || button & 3 ? 'move' : 'click' }];
}

/** `CSI code:shifted:base ; modifiers:event ; text u` */
function kittyKey(fields: number[][], layouts: LayoutMap): Key[] {
  const [[code, shifted, base], [modifiers = 1, event = 1] = [], [typed] = []] = fields;
  const held = (modifiers || 1) - 1;
  const text = printable(typed || (held & KITTY_SHIFT && shifted) || code);
  const unshifted = printable(code > 126 && base ? base : code);
  const isLetter = /\p{L}/u.test(printable(code));
  const character = isLetter ? unshifted : text;
  const name = CONTROL_KEYS[code] ?? KITTY_KEYPAD[code] ?? (character && layouts.nameOf(character));
  const action = KITTY_ACTIONS[event];
  // A release must match its press even if Ctrl went down in between.
  if (held & KITTY_CTRL && action !== 'release' && name.length === 1) return key(`ctrl-${name}`, '', action);
  return key(name, text, action);
}

/** `CSI virtualKey ; scanCode ; character ; down ; modifiers ; repeats _` */
function win32Key([virtual, , code, down, held]: number[], layouts: LayoutMap): Key[] {
  const text = printable(code);
  const letter = virtual >= 65 && virtual <= 90 ? String.fromCharCode(virtual + 32) : undefined;
  // AltGr arrives as Ctrl and Alt together.
  if (down && held & WIN32_CTRL && !(held & WIN32_ALT)) {
    if (letter || code === 28) return key(`ctrl-${letter ?? '\\'}`);
  }
  const named = virtual <= 32 ? CONTROL_KEYS[virtual] : WIN32_ARROWS[virtual];
  return key(letter ?? named ?? (text && layouts.nameOf(text)), text, down ? 'press' : 'release');
}

export function controlSequence(parameters: string, final: string, layouts: LayoutMap): Decoded[] {
  const mark = /^[<=>?]/.exec(parameters)?.[0] ?? '';
  const fields = parameters
    .slice(mark.length)
    .split(';')
    .map((field) => field.split(':').map((number) => Number.parseInt(number, 10) || 0));
  const numbers = fields.map(([first]) => first);
  switch (mark + final) {
    case 'u':
      return kittyKey(fields, layouts);
    case '_':
      return [{ type: 'report', what: 'win32' }, ...win32Key(numbers, layouts)];
    case '<M':
    case '<m':
      return mouse(numbers[0], numbers[1], numbers[2], final === 'm');
    case 'I':
    case 'O':
      return [{ type: 'focus', focused: final === 'I' }];
    case 'n':
      return [{ type: 'report', what: 'status' }];
    case '?c':
      return [{ type: 'report', what: 'identity' }];
    case '?u':
      return numbers[0] & KITTY_REPORTS_RELEASES ? [{ type: 'report', what: 'kitty' }] : [];
    default:
      return mark ? [] : key(ARROWS[final], '', KITTY_ACTIONS[fields[1]?.[1] ?? 1]);
  }
}
