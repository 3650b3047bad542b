// The files that the user's own bot is made of. Its folder may hold anything, so these are found by name: what its
// command names, what those files name, and so on.
import { createHash } from 'node:crypto';
import { accessSync, constants, createReadStream, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { extensionOf, isIgnored, isProgramName, stemOf } from './languages.ts';
import { textOf } from './sources.ts';

const MAX_FILES = 2000;
/** A bot may write these as it plays. */
const OUTPUTS = /\.(log|out|err|tmp)$/i;
/** These are imported without being named. */
const ENTRY_POINTS = /^(__init__|__main__|index)$/;
const isCode = (path: string): boolean => isProgramName(path) || /\.(h|hpp|pm|class|ts|so)$/.test(path);

function statsOf(path: string): Stats | undefined {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path);
  } catch {
    // Most words name no file.
    return undefined;
  }
}

/** Absolute paths. `text` is a command or a program, and `folder` is where it runs. */
export function filesUsedBy(text: string, folder: string): string[] {
  const files = new Set<string>();
  const add = (path: string, stats: Stats, from: string): void => {
    const isData = extensionOf(path) !== '' && !OUTPUTS.test(path);
    if (files.has(path) || files.size >= MAX_FILES || !(isData || isCode(path) || stats.mode & 0o111)) return;
    files.add(path);
    if (isCode(path) || extensionOf(path) === '') follow(textOf(path), [from, dirname(path)]);
  };
  const follow = (source: string, places: readonly string[]): void => {
    const read = source.replace(/(?<=\s\d?)>>?\s*[\w./-]+|\bopen\([^()]*,\s*['"][wa]b?['"]/g, '');
    const quotedTexts = [...read.matchAll(/(['"])([^'"\n]+)\1/g)].map((match) => match[2]);
    const paths = new Set([...(read.match(/[\p{L}\p{N}_./-]+/gu) ?? []), ...quotedTexts]);
    const words = new Set(read.match(/[\p{L}\p{N}_-]+/gu));
    const folders = new Set([folder, ...places].map((place) => resolve(place)));
    for (const place of folders) {
      if (folders.size > MAX_FILES) break;
      const names = statsOf(place) ? readdirSync(place).filter((name) => !isIgnored(name)) : [];
      const isImported = (name: string): boolean =>
        words.has(name) || (isCode(name) && (words.has(stemOf(name)) || ENTRY_POINTS.test(stemOf(name))));
      const named = [...paths].filter(
        (path) => names.includes(path) || (path.includes('/') && /\w/.test(basename(path))),
      );
      for (const name of [...names.filter(isImported), ...named]) {
        const path = name.includes('/') ? resolve(place, name) : join(place, name);
        const stats = /^\/(usr|bin|dev|proc|sys)\b/.test(name) ? undefined : statsOf(path);
        if (stats?.isFile()) add(path, stats, place);
        else if (stats?.isDirectory()) folders.add(path);
      }
    }
  };
  follow(text, []);
  return [...files];
}

/** Of their contents, and not of where they lie, which may differ between machines. */
export async function digestOfFiles(files: readonly string[]): Promise<string> {
  const hash = createHash('sha256');
  for (const [at, file] of files.entries()) {
    if (at > 0) hash.update(`\0${basename(file)}\0`);
    for await (const piece of createReadStream(file)) hash.update(piece);
  }
  return hash.digest('hex');
}
