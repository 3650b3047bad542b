// Builds a submission once, as confined as its matches will be.
import { chmodSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { plainText } from '../../gfx/text.ts';
import type { Confinement } from '../bots/launch.ts';
import type { BotProgram, FileCopy } from '../bots/program.ts';
import { quoted } from '../bots/quoting.ts';
import { type CommandResult, runOnce } from '../bots/run-once.ts';
import { BOUNDS, INSIDE } from '../sandbox/bounds.ts';
import { scratchFolder } from '../scratch.ts';
import { hasUsualName } from './languages.ts';
import { isTest, SeveralPrograms } from './main-file.ts';
import type { Recipe } from './recipe.ts';

const BUILD_MS = 120_000;
/** A snapshot's files are all years old. */
const LIST_NEW_PROGRAMS = 'find . -type f -perm -100 -mtime -1';

export class BuildFailure extends Error {
  constructor({ failure, errors }: CommandResult) {
    const lines = errors.split('\n').filter((line) => line.trim() !== '');
    const isError = (line: string): boolean =>
      /error|undefined reference|multiple definition|\*\*\*|not found/i.test(line);
    const first = /^exited/.test(`${failure}`) ? (lines.find(isError) ?? lines.at(-1)) : undefined;
    // A compiler's temporary files have other names each time.
    const text = first?.replace(/\S*\/cc\w{6}\.o\b/g, 'an object file').replace(/^\.\//, '');
    super(`The build failed: ${plainText(text ?? `it ${failure}`, 300)}`);
  }
}

/** What is made in the sandbox leaves it as a tar file, and is unpacked only inside another. */
async function buildInSandbox(command: string, copy: FileCopy, confinement: Confinement): Promise<FileCopy> {
  const path = join(scratchFolder(), 'built.tar');
  const packing = `(${command}) >&2 && tar -cf - -C ${INSIDE.copy} .`;
  const maxBytes = copy.bytes + BOUNDS.diskBytes;
  const result = await runOnce({ command: packing, copy }, confinement, BUILD_MS, { path, maxBytes });
  if (result.failure) throw new BuildFailure(result);
  chmodSync(path, 0o644);
  return { ...copy, source: path, isTar: true, bytes: copy.bytes + statSync(path).size };
}

async function buildInPlace(command: string, copy: FileCopy, confinement: Confinement): Promise<FileCopy> {
  const result = await runOnce({ command, folder: join(copy.source, copy.start) }, confinement, BUILD_MS);
  if (result.failure) throw new BuildFailure(result);
  return copy;
}

/** The one program that a Makefile has made. */
async function madeProgram(copy: FileCopy, confinement: Confinement): Promise<string> {
  const { output } = await runOnce({ command: LIST_NEW_PROGRAMS, copy }, confinement, BUILD_MS);
  const made = (output.match(/(?<=^\.\/).+/gm) ?? []).filter((path) => !/\.so(\.|$)/.test(path)).sort();
  const own = made.filter((path) => !isTest(path));
  const [first, ...others] = [own.filter(hasUsualName), own, made].find(({ length }) => length > 0) ?? [];
  if (first === undefined) throw new Error('its Makefile makes no program');
  if (others.length > 0) throw new SeveralPrograms([first, ...others]);
  return first;
}

/** `copy` is a snapshot. `built` is how the bot's command reaches the folder that it was built in. */
export async function build(
  { build: command, renames = [], command: commandFor }: Recipe,
  copy: FileCopy,
  confinement: Confinement,
  built = '.',
): Promise<Required<Pick<BotProgram, 'command' | 'copy'>>> {
  for (const [from, to] of renames) renameSync(join(copy.source, from), join(copy.source, to));
  const builder = confinement.sandbox ? buildInSandbox : buildInPlace;
  const after = command === undefined ? copy : await builder(command, copy, confinement);
  return { copy: after, command: commandFor?.(built) ?? quoted(`${built}/${await madeProgram(after, confinement)}`) };
}
