import { appendFileSync } from 'node:fs';
import { Failure, messageOf } from '../../base/errors.ts';
import { plainText } from '../../gfx/text.ts';

const KEPT = { characters: 4096, lines: 4, width: 160 };
/** Node prints an error's message first, and these lines after it would crowd that out. */
const NODE_TRACE = /^( {4}at | {2}(code|requireStack|url): |\}$|Node\.js v)/;
/** Python points at a place with these, which means nothing once the indentation has gone. */
const POINTER = /^[\s~^]*$/;
/** A longer line is logged in pieces. */
const MAX_LOGGED_LINE = 65_536;

/** How each line of a log starts. */
export const LOG_START = /^\[.* as \w+, seed \d+, tick \d+\] /;

export function logFailure(error: unknown): Failure {
  return new Failure(`Cannot write the --bot-log: ${messageOf(error)}`);
}

/** Only as a whole name at the start of a path, since the sandbox's /bot also occurs within /bot/bot.py. */
function withoutFolder(text: string, folder: string): string {
  const literal = folder.replace(/\W/g, (sign) => (sign < '\x80' ? `\\${sign}` : sign));
  return text.replace(new RegExp(`(?<![\\w.])${literal}(?![\\w.-])`, 'g'), '.').replaceAll('././', './');
}

/** One bot's standard error. Its end is kept for a forfeit, and whole lines go to the log that all bots share. */
export class ErrorLog {
  /** Says whose line it is, and when. */
  label = (): string => '';
  length = 0;
  /** Set if the log cannot be written. That is no fault of the bot's, so it does not forfeit. */
  failure: Failure | undefined;
  private tail = '';
  private partial = '';

  constructor(
    private readonly path: string | undefined,
    private readonly failed?: (failure: Failure) => void,
  ) {}

  add(text: string): void {
    this.length += text.length;
    this.tail = (this.tail + text).slice(-KEPT.characters);
    if (this.path === undefined) return;
    const lines = (this.partial + text).split(/\r?\n/);
    this.partial = lines.pop() as string;
    this.write(this.path, lines);
    if (this.partial.length > MAX_LOGGED_LINE) this.flush();
  }

  flush(): void {
    if (this.path !== undefined && this.partial) this.write(this.path, [this.partial]);
    this.partial = '';
  }

  /** Its last lines. A submission's folder is left out of them, since it differs from one machine to the next. */
  lastLines(folder: string | undefined): string[] {
    const text = folder === undefined ? this.tail : withoutFolder(this.tail, folder);
    const lines = text.split('\n').filter((line) => !POINTER.test(line) && !NODE_TRACE.test(line));
    return lines.slice(-KEPT.lines).map((line) => plainText(line.trim(), KEPT.width));
  }

  private write(path: string, lines: readonly string[]): void {
    const label = this.label();
    const plain = (line: string): string => plainText(line.replaceAll('\t', '    '), 4 * MAX_LOGGED_LINE);
    try {
      if (lines.length > 0) appendFileSync(path, lines.map((line) => `${label}${plain(line)}\n`).join(''));
    } catch (error) {
      this.failure ??= logFailure(error);
      this.failed?.(this.failure);
    }
  }
}
