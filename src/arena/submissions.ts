// From a folder of hand-ins to entrants. Nothing that is in it can stop the run: at worst it gets a row that says why.
import { createHash } from 'node:crypto';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, extname, join, parse, relative, resolve, sep } from 'node:path';
import { Failure, messageOf, UsageError } from '../engine/errors.ts';
import { plainText } from '../gfx/text.ts';
import { quoted } from './bots/launch.ts';
import type { Entrant } from './entrant.ts';

export const MAX_ENTRANTS = 500;
const MAX_FILE_BYTES = 100_000_000;
/** An archive often unpacks into a folder inside a folder. */
const MAX_DEPTH = 3;
const MAX_SUBFOLDERS = 50;
const LITTER = /^(\..*|__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini|Icon\r|.*~)$/is;
const MAIN_NAMES = ['run', 'bot', 'main'];
const RUNNERS: Readonly<Record<string, string>> = {
  '.py': process.platform === 'win32' ? 'python' : 'python3',
  '.mjs': 'node',
  '.js': 'node',
  '.cjs': 'node',
  '.sh': 'sh',
  '.rb': 'ruby',
  '.pl': 'perl',
  '.lua': 'lua',
  '.java': 'java',
  '.jar': 'java -jar',
};

const listing = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !LITTER.test(name))
    .sort();
const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
const runnerOf = (name: string): string | undefined => RUNNERS[extname(name).toLowerCase()];

const hasMainName = (path: string): boolean => MAIN_NAMES.includes(parse(path).name.toLowerCase());

/** The programs in a folder, and then those in its subfolders, level by level. */
function programsIn(folder: string): string[][] {
  const levels: string[][] = [];
  for (let folders = [folder]; levels.length < MAX_DEPTH; ) {
    const paths = folders.slice(0, MAX_SUBFOLDERS).flatMap((one) => listing(one).map((name) => join(one, name)));
    folders = paths.filter(isFolder);
    const isProgram = (path: string): boolean =>
      runnerOf(path) !== undefined || MAIN_NAMES.includes(basename(path).toLowerCase());
    levels.push(paths.filter((path) => isProgram(path) && !isFolder(path)));
  }
  return levels;
}

/** The file to start: the nearest with a usual name, or else the only program there is. */
function mainFileIn(folder: string): string {
  const levels = programsIn(folder);
  const [usual] = levels.flatMap((paths) =>
    MAIN_NAMES.flatMap((stem) => paths.filter((path) => parse(path).name.toLowerCase() === stem)),
  );
  const nearest = levels.find(({ length }) => length > 0) ?? [];
  if (usual ?? nearest.length === 1) return usual ?? nearest[0];
  const some = nearest.slice(0, 3).map((path) => plainText(relative(folder, path), 40));
  if (nearest.length > 1)
    throw new Error(`it has several programs, and none is named run, bot or main: ${some.join(', ')}`);
  throw new Error(listing(folder).length > 0 ? 'it has no run, bot.py, bot.mjs or the like' : 'its folder is empty');
}

/** Archives lose the right to execute, and Windows adds a CR, so a script's first line is read here. */
function runnerFor(path: string, content: Buffer): string {
  const extension = extname(path).toLowerCase();
  const firstLine = /^#!(.+)/.exec(content.toString('utf8', 0, 200))?.[1].trim();
  const runner = (extension === '.sh' ? firstLine : undefined) ?? runnerOf(path) ?? firstLine;
  if (runner) return `${runner} `;
  if (statSync(path).mode & 0o111 && content.includes(0) && ['', '.exe'].includes(extension)) return '';
  if (/^\.(zip|tar|t?gz|7z|rar)$/.test(extension)) throw new Error('it is an archive, which must be unpacked first');
  if (extension === '' && !content.includes(0)) return 'sh ';
  throw new Error(
    extension === '' ? 'its program may not be executed' : `a ${plainText(extension, 10)} file is no program`,
  );
}

/** A file that was handed in alone gets a folder to itself, so that it has no neighbours. */
function ownFolderFor(file: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-entrant-'));
  if (copies.push(folder) === 1) process.once('exit', removeCopies);
  copyFileSync(file, join(folder, basename(file)));
  return folder;
}

const copies: string[] = [];

function removeCopies(): void {
  for (const folder of copies) rmSync(folder, { recursive: true, force: true });
}

function importsLibrary(main: string, alone: boolean): boolean {
  const { dir } = parse(main);
  const files = alone ? [main] : listing(dir).map((name) => join(dir, name));
  const isScript = (path: string): boolean =>
    runnerOf(path) === 'node' && statSync(path).isFile() && statSync(path).size < MAX_FILE_BYTES;
  return files.some((path) => isScript(path) && readFileSync(path).includes('tty-arcade'));
}

/** A folder, or a single file. */
function submissionAt(path: string): Entrant {
  const name = basename(resolve(path)).normalize('NFC').trim() || '?';
  try {
    const main = isFolder(path) ? mainFileIn(path) : path;
    const stats = statSync(main);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) throw new Error('its program is no file of at most 100 MB');
    const content = readFileSync(main);
    const command = runnerFor(main, content) + quoted(`./${basename(main)}`);
    const home = parse(main).dir || '.';
    return {
      name,
      controller: `exec:cd ${quoted(home.replace(/^-/, './-'))} && ${command}`,
      program: {
        command,
        folder: realpathSync(main === path ? ownFolderFor(main) : home),
        importsLibrary: importsLibrary(main, main === path),
      },
      digest: createHash('sha256').update(content).digest('hex'),
    };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const fault = `There is nothing to run: ${code ? `it cannot be read (${code})` : messageOf(error)}`;
    return { name, controller: 'exec:false', fault };
  }
}

/** A bot that was named by its path. It runs just as it would if it were handed in. */
export function botAt(path: string): Entrant {
  const [own = [], ...deeper] = isFolder(path) ? programsIn(path) : [];
  const holders = new Set(
    deeper
      .flat()
      .filter(hasMainName)
      .map((file) => relative(path, file).split(sep)[0]),
  );
  if (holders.size > 1 && !own.some(hasMainName))
    throw new UsageError(`${path} holds several bots. Name one of them, or give a tournament --entrants ${path}`);
  return submissionAt(path);
}

export function submissionsIn(folder: string): Entrant[] {
  let names: string[];
  try {
    names = listing(folder);
  } catch (error) {
    throw new Failure(`Cannot read the --entrants folder: ${messageOf(error)}`);
  }
  if (names.length === 0 || names.length > MAX_ENTRANTS)
    throw new Failure(`${folder} has ${names.length} entrants. It may have 1 to ${MAX_ENTRANTS}.`);
  const counts = new Map<string, number>();
  return names.map((file) => {
    const entrant = submissionAt(join(folder, file));
    // Two names can differ in nothing but how an accent is stored.
    const count = (counts.get(entrant.name) ?? 0) + 1;
    counts.set(entrant.name, count);
    return count > 1 ? { ...entrant, name: `${entrant.name} (${count})` } : entrant;
  });
}
