import { closeSync, fstatSync, openSync, writeSync } from 'node:fs';
import { Failure, messageOf } from '../engine/errors.ts';
import type { Size } from '../gfx/view.ts';
import type { Recorder } from './terminal.ts';

/** Writes an asciicast v2 file, a whole line at a time, so that it is valid however the game ends. */
export class CastFile implements Recorder {
  private readonly descriptor: number;
  private readonly start = performance.now();

  constructor(
    private readonly path: string,
    { width, height }: Size,
  ) {
    this.descriptor = this.attempt(() => openSync(path, 'a'));
    if (fstatSync(this.descriptor).size > 0) {
      closeSync(this.descriptor);
      throw new Failure(`${path} already exists. Delete it, or give --record another name.`);
    }
    this.line({ version: 2, width, height, timestamp: Math.floor(Date.now() / 1000), env: { TERM: 'xterm-256color' } });
  }

  output(text: string): void {
    this.event('o', text);
  }

  resize({ width, height }: Size): void {
    this.event('r', `${width}x${height}`);
  }

  private event(code: string, data: string): void {
    this.line([Math.round(performance.now() - this.start) / 1000, code, data]);
  }

  private line(value: unknown): void {
    this.attempt(() => writeSync(this.descriptor, `${JSON.stringify(value)}\n`));
  }

  private attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw new Failure(`Cannot record to ${this.path}: ${messageOf(error)}`);
    }
  }
}
