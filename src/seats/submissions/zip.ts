import { isUtf8 } from 'node:buffer';
import { createWriteStream, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Entry, ExtraField } from 'yauzl';
import { lazy } from '../../base/lazy.ts';
import { plainText, thousands } from '../../gfx/text.ts';

export interface DiskSize {
  bytes: number;
  files: number;
}

const UTF8_FLAG = 0x800;

/** Most runs have no submission, and should not wait for it. */
const yauzl = lazy((): typeof import('yauzl') => createRequire(import.meta.url)('yauzl'));

/** A name that is not UTF-8 is in code page 437, in a zip file and as `unzip` leaves it on disk. */
export function decodeName(bytes: Buffer, extraFields: ExtraField[] = []): string {
  return yauzl().getFileNameLowLevel(isUtf8(bytes) ? UTF8_FLAG : 0, bytes, extraFields, false);
}

/**
 * Unpacks into `folder`, if `isWanted` says so of the names. Links come out as plain files. Sizes are checked before
 * anything is written, and the library holds each entry to the size that it declares.
 */
export async function unzip(
  path: string,
  folder: string,
  limit: DiskSize,
  isWanted: (names: readonly string[]) => boolean = () => true,
): Promise<boolean> {
  const zip = await yauzl().openPromise(path, { autoClose: false, decodeStrings: false });
  try {
    if (zip.entryCount > limit.files) throw new Error(`it has more than ${thousands(limit.files)} files`);
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(decodeName(entry.fileNameRaw, entry.extraFields), entry);
    if (!isWanted([...entries.keys()])) return false;
    const outside = [...entries.keys()].find(yauzl().validateFileName);
    if (outside) throw new Error(`its path ${plainText(outside, 60)} leads outside it`);
    if ([...entries.values()].reduce((bytes, entry) => bytes + entry.uncompressedSize, 0) > limit.bytes)
      throw new Error(`it unpacks to more than ${thousands(limit.bytes / 1e6)} MB`);
    for (const [name, entry] of entries) {
      if (entry.isEncrypted()) throw new Error('it needs a password');
      const target = join(folder, name);
      mkdirSync(name.endsWith('/') ? target : dirname(target), { recursive: true });
      if (!name.endsWith('/')) await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(target));
    }
    return true;
  } finally {
    zip.close();
  }
}
