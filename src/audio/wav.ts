// Our own sound files: a header of 44 bytes, then 22,050 samples a second, 16 bits, one channel.
import { readFileSync, statSync } from 'node:fs';
import { packageFile } from '../paths.ts';

const HEADER = 44;
const SAMPLES_PER_MS = 22.05;

export const fileOf = (name: string): string => packageFile(`sounds/${name}.wav`);

/** In milliseconds. */
export const lengthOf = (name: string): number => (statSync(fileOf(name)).size - HEADER) / 2 / SAMPLES_PER_MS;

/** A whole file of what follows this moment. */
export function restOf(name: string, fromMs: number): Buffer {
  const whole = readFileSync(fileOf(name));
  const start = HEADER + 2 * Math.floor(fromMs * SAMPLES_PER_MS);
  const rest = Buffer.concat([whole.subarray(0, HEADER), whole.subarray(start)]);
  rest.writeUInt32LE(rest.length - 8, 4);
  rest.writeUInt32LE(rest.length - HEADER, HEADER - 4);
  return rest;
}
