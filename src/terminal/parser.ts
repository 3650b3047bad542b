import type { Key } from './input.ts';
import { applicationKey, type Keyboard } from './keyboard.ts';
import { controlSequence, controlString, MAX_REPORT_TEXT, mouse, type Parsed } from './sequences.ts';

const ESC = '\x1b';
const BEL = '\x07';
const PASTE_END = `${ESC}[201~`;
/** No key or report is longer, strings apart. A longer sequence is skipped. */
export const MAX_SEQUENCE = 64;
/** A longer string is cut. */
export const MAX_STRING = 'P>|'.length + MAX_REPORT_TEXT;
/** How long an Esc waits to become an arrow. Networks split sequences, and a false Esc would end the game. */
const ESCAPE_WAIT_MS = 120;
export const SEQUENCE_WAIT_MS = 1000;
/** Esc or Alt with P, ] or _ also opens a string. These tell a terminal's reply, and its first part, from typing. */
const REPLY = /^(P([>!]\||\d+[$+!])|\]\d+;|_G\w=)/;
const START_OF_REPLY = /^(P[>!]?\d*|\]\d*|_(G\w?)?)$/;

type Mode = 'text' | 'escape' | 'csi' | 'ss3' | 'function-key' | 'old-mouse' | 'string' | 'string-end' | 'paste';

/** Finds where each key and report in a stream of characters begins and ends. */
export class Parser {
  private mode: Mode = 'text';
  private pending = '';
  private afterReturn = false;

  constructor(private readonly keyboard: Keyboard) {}

  get buffered(): number {
    return this.pending.length;
  }

  /** An old-style mouse report holds three bytes of any value, which are not UTF-8. */
  get wantsByte(): boolean {
    return this.mode === 'old-mouse';
  }

  get inPaste(): boolean {
    return this.mode === 'paste';
  }

  /** How long to wait for the rest of a sequence, if one is open. */
  get timeoutMs(): number | undefined {
    if (this.mode === 'text') return undefined;
    const looksTyped = this.mode === 'string' && !this.holdsReply && !START_OF_REPLY.test(this.pending);
    return this.mode === 'escape' || looksTyped ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
  }

  private get holdsReply(): boolean {
    return this.pending.length >= MAX_STRING || REPLY.test(this.pending);
  }

  take(character: string): Parsed[] {
    const endsLine = this.afterReturn && character === '\n';
    this.afterReturn = character === '\r' && this.mode === 'text';
    if (endsLine) return [];
    switch (this.mode) {
      case 'text':
        return character === ESC ? this.switchTo('escape') : this.keyboard.plain(character);
      case 'paste':
        return this.inPastedText(character);
      case 'old-mouse':
        return this.inOldMouse(character);
      case 'string':
        return this.inString(character);
      case 'string-end':
        if (character === '\\') return this.endString();
        return [...this.breakOff('escape'), ...this.take(character)];
      case 'escape':
        return character === ESC ? this.breakOff('escape') : this.afterEscape(character);
    }
    if (character < ' ') return [...this.breakOff('text'), ...this.take(character)];
    if (this.mode === 'csi') return this.inControlSequence(character);
    return this.mode === 'ss3' ? this.inApplicationKey(character) : this.switchTo('text');
  }

  flush(): Key[] {
    // After typing, an ESC that ended no string was the Esc key.
    const keys = this.mode === 'string-end' && !this.holdsReply ? this.breakOff('escape') : [];
    return [...keys, ...this.breakOff('text')];
  }

  /** Ends an unfinished sequence, and returns what was typed if it was not one after all. */
  private breakOff(next: Mode): Key[] {
    const keys = [...this.typedSoFar()].flatMap((character) => this.keyboard.plain(character));
    this.switchTo(next);
    return keys;
  }

  private typedSoFar(): string {
    switch (this.mode) {
      case 'escape':
        return ESC;
      case 'csi':
        return this.pending ? '' : '[';
      case 'ss3':
        return this.pending ? '' : 'O';
      case 'string':
      case 'string-end':
        return this.holdsReply ? '' : this.pending;
      default:
        return '';
    }
  }

  private switchTo(mode: Mode, pending = ''): Parsed[] {
    this.mode = mode;
    this.pending = pending;
    return [];
  }

  private afterEscape(character: string): Parsed[] {
    if (character === '[') return this.switchTo('csi');
    if (character === 'O') return this.switchTo('ss3');
    if (']P_'.includes(character)) return this.switchTo('string', character);
    // Before anything else ESC is Alt, which changes no key here.
    this.switchTo('text');
    return this.take(character);
  }

  private inControlSequence(character: string): Parsed[] {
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
    return parameters.length < MAX_SEQUENCE ? controlSequence(parameters, character, this.keyboard) : [];
  }

  private inApplicationKey(character: string): Parsed[] {
    if (/[\d;]/.test(character)) return this.switchTo('ss3', character);
    this.switchTo('text');
    return applicationKey(character);
  }

  private inString(character: string): Parsed[] {
    if (character === ESC) return this.switchTo('string-end', this.pending);
    if (character === BEL) return this.endString();
    if (character < ' ') return [...this.breakOff('text'), ...this.take(character)];
    if (this.pending.length < MAX_STRING) this.pending += character;
    return [];
  }

  private endString(): Parsed[] {
    const reports = controlString(this.pending);
    this.switchTo('text');
    return reports;
  }

  private inOldMouse(character: string): Parsed[] {
    this.pending += character;
    if (this.pending.length < 3) return [];
    const [button, column, row] = [0, 1, 2].map((index) => this.pending.charCodeAt(index) - 32);
    this.switchTo('text');
    return mouse(button, column, row, false);
  }

  private inPastedText(character: string): Parsed[] {
    this.pending = (this.pending + character).slice(-PASTE_END.length);
    return this.pending === PASTE_END ? this.switchTo('text') : [];
  }
}
