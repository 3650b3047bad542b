import { StringDecoder } from 'node:string_decoder';
import type { Decoded, Key } from './input.ts';
import { Keyboard } from './keyboard.ts';
import { MAX_SEQUENCE, Parser, SEQUENCE_WAIT_MS } from './parser.ts';
import type { Parsed, Wrapped } from './sequences.ts';

const isDecoded = (item: Parsed): item is Decoded => item.type !== 'wrapped';

/** Turns a terminal's bytes into keys and reports, one byte at a time, so it does not matter how reads split them. */
export class Decoder {
  private readonly utf8 = new StringDecoder('utf8');
  private readonly utf16 = new StringDecoder('utf16le');
  private readonly keyboard = new Keyboard();
  private readonly outer = new Parser(this.keyboard);
  /** Reads what a Windows console has wrapped in key records, which is a stream of its own. */
  private readonly inner = new Parser(this.keyboard);
  private midCharacter = false;
  /** The keys that the last wrapped character typed, which its key-up record releases. */
  private typed: Key[] = [];

  get buffered(): number {
    return this.outer.buffered + this.inner.buffered;
  }

  /** After this much silence, in milliseconds, call `flush`. */
  get timeoutMs(): number | undefined {
    // The Esc key has a record of its own, so a wrapped ESC need not be hurried.
    return this.inner.timeoutMs ? SEQUENCE_WAIT_MS : this.outer.timeoutMs;
  }

  feed(bytes: Buffer): Decoded[] {
    const decoded: Decoded[] = [];
    for (const byte of bytes) {
      for (const character of this.charactersEndedBy(byte)) {
        for (const item of this.outer.take(character)) {
          if (!isDecoded(item)) decoded.push(...this.unwrap(item));
          // A console may wrap only the ends of a paste, and send its text as ordinary key records.
          else if (item.type !== 'key' || !this.inner.inPaste) decoded.push(item);
        }
      }
    }
    return decoded;
  }

  /** The rest of a sequence never came, so its start may have been keys. */
  flush(): Decoded[] {
    return [...this.inner.flush(), ...this.outer.flush()].filter(isDecoded);
  }

  private charactersEndedBy(byte: number): string {
    if (this.outer.wantsByte || (byte < 128 && !this.midCharacter)) return String.fromCharCode(byte);
    this.midCharacter = byte >= 128;
    return this.utf8.write(Buffer.of(byte));
  }

  private unwrap({ code, down, count }: Wrapped): Decoded[] {
    if (!down) return this.typed.splice(0).map((key) => ({ ...key, action: 'release' }));
    // A console merges equal neighbours, as in column 11, into one record with a count.
    const times = this.inner.timeoutMs ? Math.min(count, MAX_SEQUENCE) : 1;
    const characters = this.utf16.write(Buffer.of(code & 255, code >> 8)).repeat(times);
    const decoded = [...characters].flatMap((character) => this.inner.take(character)).filter(isDecoded);
    this.typed = decoded.filter((item): item is Key => item.type === 'key' && item.action === 'press');
    return decoded;
  }
}
