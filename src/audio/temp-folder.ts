import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { orElse } from '../base/errors.ts';

/** A private folder that exists only while it holds its one file. */
export class TempFolder {
  constructor(readonly folder = join(tmpdir(), `arcade-sound-${Math.random().toString(36).slice(2)}`)) {}

  /** Returns the path, or nothing if it cannot be written. */
  write(name: string, bytes: Buffer): string | undefined {
    const path = join(this.folder, name);
    try {
      mkdirSync(this.folder, { mode: 0o700 });
      writeFileSync(path, bytes);
      return path;
    } catch {
      this.clear();
      return undefined;
    }
  }

  clear(): void {
    // On Windows a player may still have the file open. The game clears it again when the helper ends.
    orElse(() => rmSync(this.folder, { recursive: true, force: true }), undefined);
  }
}
