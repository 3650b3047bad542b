import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { Failure, messageOf, UsageError } from '../base/errors.ts';
import { plainText } from '../gfx/text.ts';

/** All that a command prints goes through here. A failure comes as an `error` event of standard output. */
export function write(text: string): void {
  const stdout: NodeJS.WritableStream = process.stdout;
  try {
    if (stdout instanceof Socket) stdout.write(text);
    // To a file, Node's stream writes once and takes a short write for a whole one.
    else writeFileSync(process.stdout.fd, Buffer.from(text));
  } catch (error) {
    stdout.emit('error', error);
  }
}

export function print(lines: readonly string[]): void {
  write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print([JSON.stringify(value, null, 2)]);
}

/** An error as one or two lines of plain text. */
export function describeError(error: unknown): string {
  const message =
    error instanceof Failure ? `${error.message}\n${error.detail ?? ''}` : `Something broke: ${messageOf(error)}`;
  const lines = message.trim().split('\n').slice(0, 2);
  return `arcade: ${lines.map((line) => plainText(line, 600)).join('\n')}\n`;
}

export function exitCodeFor(error: unknown): number {
  return error instanceof UsageError ? 2 : 1;
}

/** Settles when standard output can take more. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}
