import type { Key } from './input.ts';
import { LayoutMap } from './layouts.ts';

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
const WIN32_ALT = 0b0011;
const WIN32_CTRL = 0b1100;
/** The most keys that count as held. Releases can be lost, and their presses must not pile up. */
const MAX_DOWN = 16;

function key(name: string | undefined, text = '', action: Key['action'] = 'press'): Key[] {
  return name ? [{ type: 'key', name, text, action }] : [];
}

/** Nothing for a control code, or for the private codes that kitty gives to keys such as Shift. */
function printable(code: number): string {
  const character = code >= 32 && code <= 0x10ffff ? String.fromCodePoint(code) : '';
  return /\p{C}/u.test(character) ? '' : character;
}

/** `ESC O x`: arrows and the keypad's Enter in application mode. */
export function applicationKey(final: string): Key[] {
  return key(final === 'M' ? 'enter' : ARROWS[final]);
}

/** `CSI 1 ; modifiers:event x` */
export function arrowKey(final: string, event = 1): Key[] {
  return key(ARROWS[final], '', KITTY_ACTIONS[event]);
}

/** A physical key, by the protocol's code for it and by its place, which a change of layout leaves alone. */
interface PhysicalKey {
  code: number;
  place: number;
}

/** Names the keys of one keyboard, in each of the three protocols. */
export class Keyboard {
  private readonly layouts = new LayoutMap();
  private down: (PhysicalKey & { key: Key })[] = [];

  plain(character: string): Key[] {
    const code = character.codePointAt(0) ?? 0;
    const text = printable(code);
    if (code in CONTROL_KEYS) return key(CONTROL_KEYS[code], text);
    if (code < 32) return key(`ctrl-${String.fromCharCode(code + 64).toLowerCase()}`);
    return key(text && this.layouts.nameOf(text), text);
  }

  /** `CSI code:shifted:base ; modifiers:event ; text u` */
  kitty(fields: number[][]): Key[] {
    const [[code, shifted, base = 0], [modifiers = 1, event = 1] = [], typed = []] = fields;
    const held = (modifiers || 1) - 1;
    const first = printable(typed[0] || (held & KITTY_SHIFT && shifted) || code);
    const text = first + typed.slice(1).map(printable).join('');
    const name =
      CONTROL_KEYS[code] ?? KITTY_KEYPAD[code] ?? this.layouts.nameAt(printable(code), printable(base), first);
    const action = KITTY_ACTIONS[event] ?? 'press';
    const withCtrl = held & KITTY_CTRL && action !== 'release' && name.length === 1;
    const keys = withCtrl ? key(`ctrl-${name}`, '', action) : key(name, text, action);
    return this.matched({ code, place: base || code }, action, keys);
  }

  /** `CSI virtualKey ; scanCode ; character ; down ; modifiers ; repeats _` */
  win32([virtual, scan, code, down, held]: number[]): Key[] {
    const text = printable(code);
    const letter = virtual >= 65 && virtual <= 90 ? String.fromCharCode(virtual + 32) : undefined;
    const named = virtual <= 32 ? CONTROL_KEYS[virtual] : WIN32_ARROWS[virtual];
    const action = down ? 'press' : 'release';
    // AltGr arrives as Ctrl and Alt together.
    const withCtrl = down && held & WIN32_CTRL && !(held & WIN32_ALT) && (letter || code === 28);
    const keys = withCtrl
      ? key(`ctrl-${letter ?? '\\'}`)
      : key(letter ?? named ?? (text && this.layouts.nameOf(text)), text, action);
    return this.matched({ code: virtual, place: scan || -virtual }, action, keys);
  }

  /** Gives a repeat or a release the name of its press, whatever Shift, Ctrl or the layout did in between. */
  private matched(at: PhysicalKey, action: Key['action'], keys: Key[]): Key[] {
    const sameCode = this.down.filter(({ code }) => code === at.code);
    const presses = sameCode.length > 0 ? sameCode : this.down.filter(({ place }) => place === at.place);
    if (action === 'press') {
      const fresh = keys.filter(({ name }) => !sameCode.some((press) => press.key.name === name));
      this.down = [...this.down, ...fresh.map((key) => ({ ...at, key }))].slice(-MAX_DOWN);
      return keys;
    }
    if (presses.length === 0) return keys;
    if (action === 'repeat') return key(presses[presses.length - 1].key.name, keys[0]?.text, action);
    this.down = this.down.filter((press) => !presses.includes(press));
    return presses.map((press) => ({ ...press.key, action }));
  }
}
