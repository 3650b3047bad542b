// Inputs as bytes. Each is one number: a bit for waiting, then three bits for each piece of each seat.
// A run of equal ones is two LEB128 numbers, the input and the count, and a chunk of runs is deflated.
import type { Input, Seat } from '../engine/rules.ts';

import * as deflate from './deflate.ts';

export const CHUNK_BYTES = 60_000;

export function pack({ commands, waiting }: Input, seats: readonly Seat[]): number {
  let word = 0;
  for (let seat = seats.length - 1; seat >= 0; seat--) {
    const bits = 3 * seats[seat].pieces;
    word = (word << bits) | (commands[seat] & ((1 << bits) - 1));
  }
  return (word << 1) | (waiting ? 1 : 0);
}

export function unpack(word: number, seats: readonly Seat[], into: { commands: number[]; waiting: boolean }): Input {
  into.waiting = (word & 1) === 1;
  for (let seat = 0, rest = word >> 1; seat < seats.length; seat++) {
    const bits = 3 * seats[seat].pieces;
    into.commands[seat] = rest & ((1 << bits) - 1);
    rest >>= bits;
  }
  return into;
}

export class RunWriter {
  size = 0;
  private readonly bytes = Buffer.allocUnsafe(CHUNK_BYTES + 4000);
  private word = 0;
  private count = 0;

  add(word: number): void {
    if (word !== this.word) this.endRun();
    this.word = word;
    this.count++;
  }

  /** All since the last time, as text. Empty if there is nothing. */
  take(): string {
    this.endRun();
    const { size } = this;
    this.size = 0;
    return size ? deflate.deflated(this.bytes.subarray(0, size), { level: 1, memLevel: 6, windowBits: 12 }) : '';
  }

  private endRun(): void {
    if (this.count === 0) return;
    this.write(this.word);
    this.write(this.count);
    this.count = 0;
  }

  private write(value: number): void {
    let rest = value;
    for (; rest > 127; rest >>= 7) this.bytes[this.size++] = (rest & 127) | 128;
    this.bytes[this.size++] = rest;
  }
}

/** Inputs and counts in turn. Throws if the text is no chunk of runs. */
export function readRuns(text: string): number[] {
  const bytes = text ? deflate.inflated(text, 2 * CHUNK_BYTES) : [];
  const numbers: number[] = [];
  let [value, shift] = [0, 0];
  for (const byte of bytes) {
    value |= (byte & 127) << shift;
    shift += 7;
    if (shift > 28) throw new Error('a number is too large');
    if (byte > 127) continue;
    numbers.push(value);
    [value, shift] = [0, 0];
  }
  if (shift > 0 || numbers.length % 2 === 1) throw new Error('the last run is not whole');
  return numbers;
}
