// What each complete control sequence or string from a terminal means.
import type { Decoded, Mouse, TerminalReport } from './input.ts';
import { arrowKey, type Keyboard } from './keyboard.ts';

/** A win32-input-mode record of no key. It carries one UTF-16 unit of a report, a paste or composed text. */
export interface Wrapped {
  type: 'wrapped';
  code: number;
  down: boolean;
  count: number;
}

export type Parsed = Decoded | Wrapped;

export const MAX_REPORT_TEXT = 200;
const KITTY_REPORTS_RELEASES = 2;
const FIRST_EXTRA_BUTTON = 128;
const CELL_SIZE = 6;

export function mouse(button: number, column: number, row: number, released: boolean): Mouse[] {
  const at = { type: 'mouse', x: column - 1, y: row - 1 } as const;
  if (released || button < 0 || button >= FIRST_EXTRA_BUTTON || !(at.x >= 0 && at.y >= 0)) return [];
  if (button & 64) return button & 2 ? [] : [{ ...at, action: button & 1 ? 'wheel-down' : 'wheel-up' }];
  return [{ ...at, action: button & 32 || button & 3 ? 'move' : 'click', ...((button & 35) === 32 && { held: true }) }];
}

function win32Record(numbers: number[], keyboard: Keyboard): Parsed[] {
  const [virtual, scan = 0, code = 0, down, , count] = numbers;
  if (virtual || scan) return [{ type: 'report', what: 'win32' }, ...keyboard.win32(numbers)];
  return [{ type: 'wrapped', code, down: Boolean(down), count: count || 1 }];
}

export function controlSequence(parameters: string, final: string, keyboard: Keyboard): Parsed[] {
  const mark = /^[<=>?]/.exec(parameters)?.[0] ?? '';
  const fields = parameters
    .slice(mark.length)
    .split(';')
    .map((field) => field.split(':').map((number) => Number.parseInt(number, 10) || 0));
  const numbers = fields.map(([first]) => first);
  switch (mark + final) {
    case 'u':
      return keyboard.kitty(fields);
    case '_':
      return win32Record(numbers, keyboard);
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
    case 't': {
      const [kind, height, width] = numbers;
      return kind === CELL_SIZE && numbers.length === 3 ? [{ type: 'report', what: 'cell-size', width, height }] : [];
    }
    default:
      return mark ? [] : arrowKey(final, fields[1]?.[1]);
  }
}

/** A DCS, OSC or APC string, from the character after its ESC up to its terminator. */
export function controlString(string: string): TerminalReport[] {
  const textAfter = (start: string): string => string.slice(start.length, start.length + MAX_REPORT_TEXT);
  if (string.startsWith('P>|')) return [{ type: 'report', what: 'version', text: textAfter('P>|') }];
  return string.startsWith('_G') ? [{ type: 'report', what: 'graphics', text: textAfter('_G') }] : [];
}
