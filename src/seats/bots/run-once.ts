// A command that is run to its end, as a bot would be started: a build, or a trial of the sandbox or of a tool.
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { scratchFolder } from '../scratch.ts';
import { type Confinement, describeExit, launch } from './launch.ts';
import type { BotProgram, FileCopy } from './program.ts';

export interface CommandResult {
  /** Unless it succeeded: words that follow "It". */
  failure?: string;
  /** The start of its standard output, unless that went to a file, and of its standard error. */
  output: string;
  errors: string;
}

const KEPT_CHARACTERS = 65_536;

export const emptyCopy = (): FileCopy => ({ source: scratchFolder(), bytes: 0, start: '.' });

export async function runOnce(
  program: BotProgram,
  confinement: Confinement,
  ms: number,
  outputTo?: { path: string; maxBytes: number },
): Promise<CommandResult> {
  const result: CommandResult = { output: '', errors: '' };
  const stop = (what: string): void => {
    result.failure ??= what;
    kill();
  };
  const { child, kill } = launch(program, confinement, stop);
  const timer = setTimeout(stop, ms, `took more than ${ms / 1000} s`);
  const keep = (field: 'output' | 'errors') => (text: string) => {
    if (result[field].length < KEPT_CHARACTERS) result[field] += text;
  };
  child.stdin.end();
  child.stderr.setEncoding('utf8').on('data', keep('errors'));
  let bytes = 0;
  if (!outputTo) child.stdout.setEncoding('utf8').on('data', keep('output'));
  else
    child.stdout.on('data', ({ length }) => {
      bytes += length;
      if (bytes > outputTo.maxBytes) stop(`left more than ${Math.round(outputTo.maxBytes / 1e6)} MB of files`);
    });
  // Its children may hold the pipes open, and the watcher does hold one.
  child.once('exit', (code, signal) => {
    if (code !== 0) result.failure ??= describeExit(code, signal);
    kill();
  });
  try {
    await Promise.all([once(child, 'close'), outputTo && pipeline(child.stdout, createWriteStream(outputTo.path))]);
  } finally {
    clearTimeout(timer);
    kill();
  }
  return result;
}
