import { readFileSync, statSync } from 'node:fs';

/** A user's file as text, without its BOM. The error's message is a reason, to follow the file's name. */
export function readTextFile(path: string, maxBytes: number): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(stats ? 'it is not a file' : 'there is no such file');
  if (stats.size > maxBytes) throw new Error(`it is larger than ${maxBytes / 1000} kB`);
  const bytes = readFileSync(path);
  // Windows PowerShell's `>` writes UTF-16, and marks it so.
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not text in UTF-8 or UTF-16');
  }
}
