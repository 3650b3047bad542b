// The programs in a folder, with enough of their text to tell what they are.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isIgnored, isMakefile, isProgramName, isVirtualEnvironment } from './languages.ts';

export interface SourceFile {
  /** Within the folder, with forward slashes. */
  path: string;
  /** Empty for a binary, or a file too large to be written by hand. */
  text: string;
}

const MAX_TEXT_BYTES = 2_000_000;
/** Bounds the search in a folder that turns out to be a whole home folder. */
const MAX_FOLDERS = 2000;

export function textOf(file: string): string {
  const content = statSync(file).size > MAX_TEXT_BYTES ? undefined : readFileSync(file);
  return !content || content.includes(0) ? '' : new TextDecoder().decode(content);
}

/** The shallowest first. */
export function sourcesIn(folder: string): SourceFile[] {
  const sources: SourceFile[] = [];
  const folders = [''];
  for (let at = 0; at < Math.min(folders.length, MAX_FOLDERS); at++) {
    const entries = readdirSync(join(folder, folders[at]), { withFileTypes: true });
    if (at > 0 && isVirtualEnvironment(entries)) continue;
    for (const entry of entries.filter(({ name }) => !isIgnored(name)).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = posix.join(folders[at], entry.name);
      const file = join(folder, path);
      if (entry.isDirectory()) folders.push(path);
      else if ((isProgramName(path) || isMakefile(path)) && statSync(file, { throwIfNoEntry: false })?.isFile())
        sources.push({ path, text: textOf(file) });
    }
  }
  return sources;
}
