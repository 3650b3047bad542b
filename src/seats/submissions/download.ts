// From what a course site delivers to one submission for each student.
import { readdirSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { Failure, messageOf, orElse } from '../../base/errors.ts';
import { plainText } from '../../gfx/text.ts';
import { MAX_ENTRANTS, type Part, type Submission } from '../entrant.ts';
import { scratchFolder } from '../scratch.ts';
import { extensionOf, isIgnored } from './languages.ts';
import { decodeName, unzip } from './zip.ts';

const DOWNLOAD_LIMIT = { bytes: 4_000_000_000, files: 200_000 };
const MAX_NAME = 200;
/** `name_LATE_user_upload_file.py`. Anonymous grading leaves out the name, and a text entry has no upload. */
const CANVAS = /^(?:(?<name>.+?)_)??(?:LATE_)?(?<id>\d+)_(?:\d+_(?<file>.+)|(?<page>(?:text|link)\.html))$/is;
/** A folder `Full Name_id_assignsubmission_file_`, or that and a file's name where Moodle makes no folders. */
const MOODLE = /^(?<name>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$/s;

/** The path is bytes, since a name on disk need not be UTF-8. */
type FolderEntry = { path: Buffer; name: string };

export function entriesOf(folder: Buffer): FolderEntry[] {
  return readdirSync(folder, 'buffer')
    .sort(Buffer.compare)
    .map((name) => ({ path: Buffer.concat([folder, Buffer.from(sep), name]), name: decodeName(name) }));
}

function isFolder(path: Buffer | string): boolean {
  // One that cannot be read gets its reason when it is copied.
  return orElse(() => statSync(path).isDirectory(), false);
}

const printable = (name: string): string => plainText(name, MAX_NAME).trim() || '?';

/** A file or a folder as it is, under its own name. */
export function submissionAt(path: string): Submission {
  const name = basename(resolve(path));
  return { name: printable(name), parts: [{ from: Buffer.from(path), as: isFolder(path) ? '' : name }] };
}

/** Canvas and browsers number a file that comes again, as in `helper-1.py`, which would break its import. */
function withoutVersions(parts: readonly Part[]): Part[] {
  const bare = ({ as }: Part): string => as.replace(/(?:-\d+| ?\(\d+\)|-[\da-f]{8}-[\da-f-]{27})+(\.[^.]+)?$/, '$1');
  return parts.map((part) =>
    parts.filter((other) => bare(other) === bare(part)).length === 1 ? { ...part, alias: bare(part) } : part,
  );
}

function submissionsOf(entries: FolderEntry[]): Submission[] {
  const students = new Map<unknown, Submission & { isCanvas: boolean }>();
  for (const entry of entries) {
    const folder = isFolder(entry.path);
    const moodle = MOODLE.exec(entry.name)?.groups;
    const canvas = moodle || folder ? undefined : CANVAS.exec(entry.name)?.groups;
    const { name, id, file, page } = moodle ?? canvas ?? {};
    const key = id === undefined ? entry : `${name} ${id}`;
    const student = students.get(key) ?? {
      name: printable(name ?? id ?? entry.name),
      id,
      parts: [],
      isCanvas: canvas !== undefined,
    };
    students.set(key, student);
    const as = folder ? '' : file || page || entry.name;
    const isTaken = as !== '' && student.parts.some((part) => part.as === as);
    student.parts.push({ from: entry.path, as: isTaken ? entry.name : as });
  }
  return [...students.values()].map(({ isCanvas, ...one }) =>
    isCanvas ? { ...one, parts: withoutVersions(one.parts) } : one,
  );
}

/** Two students can have one name, and two names can differ in nothing but how an accent is stored. */
function withDistinctNames(submissions: readonly Submission[]): Submission[] {
  const taken = new Set<string>();
  return submissions.map((one) => {
    const isShared = submissions.some((other) => other !== one && other.name === one.name);
    let name = isShared && one.id ? `${one.name} (${one.id})` : one.name;
    for (let count = 2; taken.has(name); count++) name = `${one.name} (${count})`;
    taken.add(name);
    return { ...one, name };
  });
}

async function entriesIn(download: string): Promise<FolderEntry[]> {
  const listed = (folder: Buffer): FolderEntry[] => entriesOf(folder).filter(({ name }) => !isIgnored(name));
  if (isFolder(download) || extensionOf(download) !== '.zip') return listed(Buffer.from(download));
  const folder = scratchFolder();
  await unzip(download, folder, DOWNLOAD_LIMIT);
  const entries = listed(Buffer.from(folder));
  const [{ path, name } = { path: '', name: '' }] = entries;
  // The class's folder was zipped, and not what is in it.
  return entries.length === 1 && isFolder(path) && !MOODLE.test(name) ? listed(entries[0].path) : entries;
}

/** `download` is a folder or a zip file. */
export async function submissionsIn(download: string): Promise<Submission[]> {
  const entries = await entriesIn(download).catch((error) => {
    throw new Failure(`Cannot read the entrants in ${download}: ${messageOf(error)}`);
  });
  const submissions = submissionsOf(entries);
  if (submissions.length === 0 || submissions.length > MAX_ENTRANTS)
    throw new Failure(`${download} has ${submissions.length} entrants. It may have 1 to ${MAX_ENTRANTS}.`);
  return withDistinctNames(submissions);
}
