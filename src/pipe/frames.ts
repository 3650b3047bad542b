// The pipe's frames: a length in four bytes, little-endian, then a byte for the kind, and that many bytes.
// All of it blocks, since the other end always waits for the reply, and an event loop would only add to the delay.

import { readSync, writeSync } from 'node:fs';
import { Failure } from '../base/errors.ts';
import { packageFile } from '../paths.ts';

export const KIND = { json: 0, bytes: 1, error: 2 } as const;
export const HEADER_BYTES = 5;
const MAX_REQUEST_BYTES = 64_000_000;

export interface Frame {
  kind: number;
  /** It is overwritten by the next frame. */
  body: Buffer;
}

export class FrameReader {
  private buffer = Buffer.allocUnsafe(65_536);
  private start = 0;
  private end = 0;

  /** Nothing once the other end has gone. */
  next(): Frame | undefined {
    if (!this.fill(HEADER_BYTES)) return undefined;
    const length = this.buffer.readUInt32LE(this.start);
    if (length > MAX_REQUEST_BYTES)
      throw new Failure(`A frame has at most 64 MB. This command is for programs: see ${packageFile('docs/pipe.md')}`);
    if (!this.fill(HEADER_BYTES + length)) return undefined;
    const { buffer, start } = this;
    this.start += HEADER_BYTES + length;
    return { kind: buffer[start + 4], body: buffer.subarray(start + HEADER_BYTES, this.start) };
  }

  private fill(count: number): boolean {
    if (this.end - this.start >= count) return true;
    const buffer = count > this.buffer.length ? Buffer.allocUnsafe(count) : this.buffer;
    this.end = this.buffer.copy(buffer, 0, this.start, this.end);
    [this.buffer, this.start] = [buffer, 0];
    for (let read = 1; this.end < count && read > 0; this.end += read)
      read = readSync(0, buffer, this.end, buffer.length - this.end, null);
    return this.end >= count;
  }
}

/** `frame` starts with HEADER_BYTES of room, which this fills in. */
export function sendInPlace(kind: number, frame: Buffer): void {
  frame.writeUInt32LE(frame.length - HEADER_BYTES, 0);
  frame[4] = kind;
  for (let sent = 0; sent < frame.length; ) sent += writeSync(1, frame, sent);
}

export function sendText(kind: number, text: string): void {
  sendInPlace(kind, Buffer.from(' '.repeat(HEADER_BYTES) + text));
}
