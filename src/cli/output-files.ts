import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { Failure, messageOf, orFail, UsageError } from '../base/errors.ts';
import { plainText } from '../gfx/text.ts';
import { SIGNATURE } from '../media/page-data.ts';
import { storedFiles } from '../store/home.ts';
import { keepEarlier } from '../store/keep.ts';
import { realPath } from '../store/real-path.ts';
import { saveText } from '../store/rewrite.ts';

/** `model.txt` if that is free, else `model-2.txt`, and so on. */
export function freePath(path: string): string {
  const { dir, name, ext } = parse(path);
  let free = path;
  for (let number = 2; existsSync(free); number++) free = join(dir, `${name}-${number}${ext}`);
  return free;
}

function startOf(path: string): string {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(4096);
    return bytes.toString('utf8', 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** Refuses a file that the arcade stores, and one that has content but not the `start` of an earlier such output. */
export function checkOwnOutput(flag: string, path: string, format?: { start: RegExp; kind: string }): void {
  let clash: string | false | undefined;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) return;
    const real = realPath(path);
    const isStored = (stored: string): boolean => existsSync(dirname(stored)) && realPath(stored) === real;
    if (storedFiles().some(isStored)) clash = 'is one of the files that the arcade stores';
    else
      clash =
        format && stats && stats.size > 0 && !format.start.test(startOf(path)) && `exists, and is not ${format.kind}`;
  } catch (error) {
    throw new Failure(`Cannot write the ${flag} ${path}: ${messageOf(error)}`);
  }
  if (clash) throw new UsageError(`${path} ${clash}. Give ${flag} another name.`);
}

/** Fails now, and not after the training, if the model could not be saved. */
export function checkWritable(path: string, replace: boolean): void {
  const exists = existsSync(path);
  if (exists && !replace)
    throw new Failure(`${path} already exists. Give --out another name, or add --force to replace it.`);
  orFail(`Cannot write ${path}`, () => {
    if (!existsSync(dirname(path))) throw new Error(`there is no folder ${dirname(path)}`);
    if (exists && !statSync(path).isFile()) throw new Error('it is not a file');
    const target = realPath(path);
    if (exists) accessSync(dirname(target), constants.W_OK);
    else {
      writeFileSync(target, '', { flag: 'wx' });
      rmSync(target);
    }
  });
}

/** Returns where it went: beside `path`, if a file has appeared there meanwhile. */
export async function saveModel(path: string, text: string, replace: boolean): Promise<string> {
  const target = replace ? path : freePath(path);
  await saveText(target, text);
  return target;
}

/** Replaces a file of an earlier run, which is kept beside it if it differs. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  await saveText(path, () => {
    const kept = keepEarlier(path, content);
    if (kept) process.stderr.write(`${plainText(`The earlier ${path} differs, and is kept as ${kept}.`, 600)}\n`);
    return content;
  });
}

/** Fails now, and not after the work, if a GIF or a page could not be written there, or would replace another's file. */
export function checkMediaOutput(flag: string, path: string): void {
  checkOwnOutput(flag, path, { start: new RegExp(SIGNATURE), kind: 'a file that the arcade wrote' });
  checkWritable(path, true);
}
