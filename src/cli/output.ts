import { Failure, messageOf, UsageError } from '../engine/errors.ts';
import { plainText } from '../gfx/text.ts';

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print([JSON.stringify(value, null, 2)]);
}

/** An error as one or two lines of plain text. */
export function describeError(error: unknown): string {
  const message = error instanceof Failure ? error.message : `Something broke: ${messageOf(error)}`;
  const lines = message.trim().split('\n').slice(0, 2);
  return `arcade: ${lines.map((line) => plainText(line, 600)).join('\n')}\n`;
}

export function exitCodeFor(error: unknown): number {
  return error instanceof UsageError ? 2 : 1;
}

/** For a command that is printed to be pasted into a shell. */
export function shellWord(word: string): string {
  return /^[\w./:=-]+$/.test(word) ? word : `'${plainText(word, 2000).replaceAll("'", "'\\''")}'`;
}
