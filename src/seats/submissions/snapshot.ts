// A submission's files as they were when the run began, with its zip files unpacked. No link in it leads outside it.
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { messageOf } from '../../base/errors.ts';
import { plainText, thousands } from '../../gfx/text.ts';
import type { Part } from '../entrant.ts';
import { removeFolder, scratchFolder } from '../scratch.ts';
import { entriesOf } from './download.ts';
import { extensionOf, isMakefile, isProgramName, isVirtualEnvironment, LITTER } from './languages.ts';
import { type DiskSize, decodeName, unzip } from './zip.ts';

const SUBMISSION_LIMIT: DiskSize = { bytes: 200_000_000, files: 20_000 };
/** A zip file in a zip file is unpacked, and no deeper. */
const MAX_ZIP_DEPTH = 2;
/** What a file takes beyond its bytes, at most, in memory or in a tar file. */
const BLOCK_BYTES = 4096;
/** Every file gets this date, so that what a build makes is newer. */
const LONG_AGO = new Date('2000-01-01T00:00:00Z');

/** The disk is full or failing, which is no student's fault. */
export const isMachineError = (error: unknown): boolean =>
  ['ENOSPC', 'EDQUOT', 'EROFS', 'EMFILE', 'ENFILE', 'EFBIG', 'EIO'].includes((error as { code: string }).code);

const sha256 = (content: Buffer | string): string => createHash('sha256').update(content).digest('hex');

/** The shell and make take Windows' line ends and byte order mark for part of a command. */
function withUnixLines(content: Buffer): Buffer {
  if (content.includes(0)) return content;
  return Buffer.from(content.toString('latin1').replace(/^\xef\xbb\xbf|\r(?=\n)/g, ''), 'latin1');
}

export class Snapshot {
  readonly folder = scratchFolder();
  /** What was left out or left packed, in case nothing can be run. */
  readonly problems: string[] = [];
  /** By the path of each file, a digest of it as it was handed in. */
  readonly digests = new Map<string, string>();
  /** By the path of a file that was renamed, the name that it was handed in under. */
  readonly handedInAs = new Map<string, string>();
  private readonly size: DiskSize = { bytes: 0, files: 0 };

  /** The room that a copy takes. */
  get bytes(): number {
    return this.size.bytes + BLOCK_BYTES * this.size.files;
  }

  get digest(): string {
    return sha256(JSON.stringify([...this.digests]));
  }

  async add({ from, as, alias = as }: Part): Promise<void> {
    // A link that stands for a whole part is the grader's own.
    const real = realpathSync.native(from, 'buffer');
    this.makeFolder(posix.dirname(alias));
    this.handedInAs.set(alias, as);
    await this.copy(real, alias, real, 0);
    if (alias !== as && !isProgramName(as) && extensionOf(as) !== '.zip') await this.copy(real, as, real, 0);
  }

  private async copy(from: Buffer, to: string, root: Buffer, zipDepth: number): Promise<void> {
    const stats = lstatSync(from);
    if (stats.isSymbolicLink()) this.link(from, to, root);
    else if (stats.isDirectory()) {
      const entries = entriesOf(from).filter(({ name }) => !LITTER.test(name));
      if (to !== '' && isVirtualEnvironment(entries)) return;
      this.makeFolder(to);
      // A backslash was a separator in a zip file from Windows, and here must not become one.
      for (const { path, name } of entries)
        await this.copy(path, posix.join(to, name.replaceAll('/', '_')), root, zipDepth);
    } else if (stats.isFile()) {
      this.count(stats.size);
      const isZip = extensionOf(to) === '.zip' && zipDepth < MAX_ZIP_DEPTH;
      if (!(isZip && (await this.unpack(from, to, zipDepth + 1)))) this.write(to, readFileSync(from), stats.mode);
    }
  }

  private count(bytes: number): void {
    this.size.bytes += bytes;
    if (this.size.bytes > SUBMISSION_LIMIT.bytes)
      throw new Error(`it is larger than ${SUBMISSION_LIMIT.bytes / 1e6} MB`);
    if (++this.size.files > SUBMISSION_LIMIT.files)
      throw new Error(`it has more than ${thousands(SUBMISSION_LIMIT.files)} files`);
  }

  private makeFolder(path: string): void {
    if (existsSync(join(this.folder, path))) return;
    this.makeFolder(posix.dirname(path));
    this.count(0);
    mkdirSync(join(this.folder, path));
    chmodSync(join(this.folder, path), 0o755);
  }

  private link(from: Buffer, to: string, root: Buffer): void {
    const nameOf = (path: Buffer): string => decodeName(realpathSync.native(path, 'buffer'));
    const target = existsSync(from) ? nameOf(from) : sep;
    const inRoot = relative(nameOf(root), target);
    if (inRoot.split(sep)[0] === '..' || isAbsolute(inRoot)) {
      this.problems.push(`${plainText(to, 60)} is a link that leads outside it`);
      return;
    }
    const path = relative(nameOf(from.subarray(0, from.lastIndexOf(sep))), target) || '.';
    this.count(0);
    symlinkSync(path, join(this.folder, to));
    if (statSync(from).isFile()) this.digests.set(to, sha256(path));
  }

  private write(path: string, content: Buffer, mode: number): void {
    const start = content.toString('utf8', 0, 8);
    const isScript = /^\ufeff?#!/.test(start) || extensionOf(path) === '.sh' || posix.basename(path) === 'run';
    const target = join(this.folder, path);
    this.digests.set(path, sha256(content));
    writeFileSync(target, isScript || isMakefile(path) ? withUnixLines(content) : content, { flag: 'wx' });
    // Archives and course sites lose the right to execute.
    chmodSync(target, isScript || start.startsWith('\x7fELF') || mode & 0o111 ? 0o755 : 0o644);
    utimesSync(target, LONG_AGO, LONG_AGO);
  }

  /** A zip file with a program in it becomes a folder of the same name. Any other is data, such as a model. */
  private async unpack(from: Buffer, to: string, zipDepth: number): Promise<boolean> {
    const scratch = scratchFolder();
    const [zip, unpacked] = [join(scratch, 'zip'), join(scratch, 'unpacked')];
    const hasProgram = (names: readonly string[]): boolean =>
      names.some((name) => isProgramName(name) || extensionOf(name) === '.zip');
    try {
      writeFileSync(zip, readFileSync(from));
      const isUnpacked = await unzip(zip, unpacked, SUBMISSION_LIMIT, hasProgram).catch((error) => {
        if (isMachineError(error)) throw error;
        const cause = error.code ?? plainText(messageOf(error), 120).replace(/\. .*/, '');
        this.problems.push(`${plainText(to, 60)} cannot be unpacked: ${cause}`);
      });
      if (isUnpacked) await this.copy(Buffer.from(unpacked), to, Buffer.from(unpacked), zipDepth);
      return isUnpacked === true;
    } finally {
      removeFolder(scratch);
    }
  }
}
