// The seeds of graded runs. They are drawn once and kept, so that a class, a late submission and a regrade all get the same.
import { randomInt } from 'node:crypto';
import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure, messageOf } from '../base/errors.ts';
import { MAX_SEED } from '../engine/random.ts';
import { storedFile } from '../store/home.ts';
import { realPath } from '../store/real-path.ts';
import { rewrite } from '../store/rewrite.ts';
import { readTextFile } from '../store/text-file.ts';
import { MAX_SEEDS_BYTES, readSeeds } from './seeds-file.ts';

const HEADING = "# The arcade's secret seeds for graded runs. Delete this file to have new ones drawn.";

const seedsIn = (path: string): Uint32Array =>
  statSync(path, { throwIfNoEntry: false })?.size ? readSeeds(path) : new Uint32Array();

function withMore(path: string, count: number): string {
  const seeds = new Set(seedsIn(path));
  const kept = seeds.size;
  while (seeds.size < count) seeds.add(randomInt(MAX_SEED + 1));
  const start = kept > 0 ? readTextFile(path, MAX_SEEDS_BYTES).trimEnd() : HEADING;
  return `${[start, ...[...seeds].slice(kept)].join('\n')}\n`;
}

/** The first `count` of them, and the file that keeps them, which `--seeds-file` can read. */
export async function secretSeeds(count: number): Promise<{ seeds: Uint32Array; path: string }> {
  try {
    const path = storedFile('data', 'secret-seeds.txt');
    if (seedsIn(path).length < count) {
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, '', { mode: 0o600 });
      await rewrite(realPath(path), () => withMore(path, count));
    }
    return { seeds: seedsIn(path).subarray(0, count), path };
  } catch (error) {
    throw new Failure(`Cannot keep secret seeds: ${messageOf(error)}\nMend that, or give your own with --seeds-file.`);
  }
}
