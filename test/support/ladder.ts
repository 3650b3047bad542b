import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ladder } from '../../src/store/ladder.ts';
import { scratch } from './pty.ts';

/** A ladder whose file already holds `count` entries. */
export function ladderOf(count, entryAt) {
  const path = join(scratch(), 'ladder');
  const entries = [{ version: 1 }, ...Array.from({ length: count }, (_, at) => entryAt(at))];
  writeFileSync(path, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  return new Ladder(path);
}
