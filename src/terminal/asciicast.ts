import { closeSync, constants, fstatSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { Failure, orFail } from '../base/errors.ts';
import type { Size } from '../gfx/view.ts';
import { RETURN_SCREEN, TAKE_SCREEN } from './modes.ts';
import type { ScreenRecorder } from './terminal.ts';

const lineOf = (value: unknown): string => `${JSON.stringify(value)}\n`;

/**
 * Writes an asciicast v2 file. Its last line always gives the screen back, and each event is written over that line
 * with a new one behind it. So it is valid, and leaves a player's terminal as it was, even after a SIGKILL.
 */
export class AsciicastFile implements ScreenRecorder {
  private readonly descriptor: number;
  /** A pipe cannot be written over, and gets its last line only on closing. */
  private readonly isFile: boolean;
  private readonly start: number;
  /** In bytes, without the last line. */
  private length = 0;
  private lastLine = '';
  private hasScreen = false;

  constructor(
    private readonly path: string,
    { width, height }: Size,
    /** In milliseconds. */
    private readonly now: () => number = () => performance.now(),
  ) {
    if (/\.(mp4|webm|mov|mkv|avi|a?png|jpe?g|webp|svg)$/i.test(path))
      throw new Failure(`${path} would not hold what its name says. A replay can be saved as a .gif, .html or .cast.`);
    this.start = now();
    this.descriptor = this.attempt(() => openSync(path, constants.O_WRONLY | constants.O_CREAT));
    const stats = fstatSync(this.descriptor);
    this.isFile = stats.isFile();
    if (stats.size > 0) {
      closeSync(this.descriptor);
      throw new Failure(`${path} already exists. Delete it, or give --record another name.`);
    }
    const timestamp = Math.floor(Date.now() / 1000);
    this.add(lineOf({ version: 2, width, height, timestamp, env: { TERM: 'xterm-256color' } }));
  }

  output(text: string): void {
    // After Ctrl-Z. Taking the screen twice would lose the place that the cursor is to go back to.
    const retakes = this.hasScreen && text === TAKE_SCREEN;
    this.hasScreen = true;
    this.add(this.event('o', retakes ? RETURN_SCREEN + text : text));
  }

  resize({ width, height }: Size): void {
    this.add(this.event('r', `${width}x${height}`));
  }

  /** Gives the screen back as of now, so that the last frame stays for as long as it was seen. */
  close(): void {
    const ending = this.hasScreen ? this.event('o', RETURN_SCREEN) : '';
    this.hasScreen = false;
    this.add(ending);
    this.attempt(() => closeSync(this.descriptor));
  }

  private event(code: string, data: string): string {
    // With a fixed number of decimals a later line is never shorter than the one that it covers.
    return `[${((this.now() - this.start) / 1000).toFixed(3)},"${code}",${JSON.stringify(data)}]\n`;
  }

  private add(line: string): void {
    const lastLine = this.isFile && this.hasScreen ? this.event('o', RETURN_SCREEN) : '';
    this.attempt(() => {
      try {
        this.write(line + lastLine);
      } catch (error) {
        if (this.isFile) this.undo();
        throw error;
      }
    });
    this.length += Buffer.byteLength(line);
    this.lastLine = lastLine;
  }

  /** Back to the last whole state, for which there was room. */
  private undo(): void {
    ftruncateSync(this.descriptor, this.length + this.lastLine.length);
    this.write(this.lastLine);
  }

  private write(text: string): void {
    const bytes = Buffer.from(text);
    for (let done = 0; done < bytes.length; ) {
      done += writeSync(this.descriptor, bytes, done, bytes.length - done, this.isFile ? this.length + done : null);
    }
  }

  private attempt<T>(work: () => T): T {
    return orFail(`Cannot record to ${this.path}`, work);
  }
}
