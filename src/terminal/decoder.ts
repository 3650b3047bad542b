import { StringDecoder } from 'node:string_decoder';
import type { Decoded } from './input.ts';
import { LayoutMap } from './layouts.ts';
import { applicationKey, controlSequence, mouse, plainKey } from './sequences.ts';

const ESC = '\x1b';
const PASTE_END = `${ESC}[201~`;
/** No key or report is longer. A longer sequence is skipped. */
export const MAX_SEQUENCE = 64;
/** How long an Esc waits to become an arrow. Networks split sequences, and a false Esc would end the game. */
const ESCAPE_WAIT_MS = 120;
const SEQUENCE_WAIT_MS = 1000;

type Mode = 'text' | 'escape' | 'csi' | 'ss3' | 'function-key' | 'old-mouse' | 'string' | 'paste';

/** Turns a terminal's bytes into keys, one character at a time, so it does not matter how reads split them. */
export class Decoder {
  private readonly utf8 = new StringDecoder('utf8');
  private readonly layouts = new LayoutMap();
  private mode: Mode = 'text';
  private pending = '';
  private previous = '';

  get buffered(): number {
    return this.pending.length;
  }

  /** After this much silence, in milliseconds, call `giveUp`. */
  get patience(): number | undefined {
    if (this.mode === 'text') return undefined;
    return this.mode === 'escape' ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  feed(bytes: Buffer): Decoded[] {
    const decoded: Decoded[] = [];
    for (const character of this.utf8.write(bytes)) {
      decoded.push(...this.take(character));
      this.previous = character;
    }
    return decoded;
  }

  /** The rest of a sequence never came. If it was a lone ESC, that was the Esc key. */
  giveUp(): Decoded[] {
    const wasEscape = this.mode === 'escape';
    this.switchTo('text');
    return wasEscape ? plainKey(ESC, this.layouts) : [];
  }

  private switchTo(mode: Mode): Decoded[] {
    this.mode = mode;
    this.pending = '';
    return [];
  }

  private take(character: string): Decoded[] {
    if (this.mode === 'paste') return this.inPaste(character);
    if (character === ESC) return [...this.giveUp(), ...this.switchTo('escape')];
    if (character < ' ' && this.mode !== 'text') {
      const endsString = this.mode === 'string' && character === '\x07';
      this.switchTo('text');
      if (endsString) return [];
    }
    switch (this.mode) {
      case 'text':
        return character === '\n' && this.previous === '\r' ? [] : plainKey(character, this.layouts);
      case 'escape':
        return this.afterEscape(character);
      case 'csi':
        return this.inControlSequence(character);
      case 'ss3':
        return /[\d;]/.test(character) ? [] : [...this.switchTo('text'), ...applicationKey(character)];
      case 'function-key':
        return this.switchTo('text');
      case 'old-mouse':
        return this.inOldMouse(character);
      case 'string':
        return [];
    }
  }

  private afterEscape(character: string): Decoded[] {
    if (character === '[') return this.switchTo('csi');
    if (character === 'O') return this.switchTo('ss3');
    if (']P_'.includes(character)) return this.switchTo('string');
    this.switchTo('text');
    // ESC \ ends a string. Before anything else ESC is Alt, which changes no key here.
    return character === '\\' ? [] : plainKey(character, this.layouts);
  }

  private inControlSequence(character: string): Decoded[] {
    const parameters = this.pending;
    if (character < '@') {
      if (parameters.length < MAX_SEQUENCE) this.pending += character;
      return [];
    }
    const sequence = parameters + character;
    if (sequence === '200~') return this.switchTo('paste');
    if (sequence === 'M') return this.switchTo('old-mouse');
    if (sequence === '[') return this.switchTo('function-key');
    this.switchTo('text');
    return parameters.length < MAX_SEQUENCE ? controlSequence(parameters, character, this.layouts) : [];
  }

  private inOldMouse(character: string): Decoded[] {
    this.pending += character;
    if (this.pending.length < 3) return [];
    const [button, column, row] = [0, 1, 2].map((index) => this.pending.charCodeAt(index) - 32);
    this.switchTo('text');
    return mouse(button, column, row, false);
  }

  private inPaste(character: string): Decoded[] {
    this.pending = (this.pending + character).slice(-PASTE_END.length);
    return this.pending === PASTE_END ? this.switchTo('text') : [];
  }
}
