import type { Command } from '../engine/command.ts';

/** V8 keeps a whole number of this many bits in place, with no object of its own. */
const WORD_BITS = 30;

/** A seat's commands in order. They are packed, so that adding one seldom leaves this object's own memory. */
export class CommandLog {
  /** Each starts with a 1, which shows how many commands follow it. */
  private words: number[] = [];
  private last = 1;
  private readonly bits: number;

  constructor(pieces: number) {
    this.bits = 3 * pieces;
  }

  add(command: Command): void {
    if (this.last >> (WORD_BITS - this.bits) > 0) {
      this.words.push(this.last);
      this.last = 1;
    }
    this.last = (this.last << this.bits) | command;
  }

  clear(): void {
    this.words = [];
    this.last = 1;
  }

  all(): Command[] {
    const { bits } = this;
    const unpack = (word: number): Command[] => (word > 1 ? [...unpack(word >> bits), word % (1 << bits)] : []);
    return [...this.words, this.last].flatMap(unpack);
  }
}
