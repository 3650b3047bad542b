import { orFail } from '../base/errors.ts';
import { MAX_SEED } from '../engine/random.ts';
import { plainText } from '../gfx/text.ts';
import { readTextFile } from '../store/text-file.ts';

export const MAX_SEEDS_BYTES = 16_000_000;

/** Whole numbers between line ends, spaces or commas. A `#` starts a comment. */
export function readSeeds(path: string): Uint32Array {
  return orFail(`Cannot use ${path}`, () => {
    const seeds = new Set<number>();
    for (const [index, line] of readTextFile(path, MAX_SEEDS_BYTES)
      .split(/\r\n?|\n/)
      .entries()) {
      for (const word of line.split('#')[0].match(/[^\s,]+/g) ?? []) {
        const fault =
          !/^\d+$/.test(word) || Number(word) > MAX_SEED
            ? `is no whole number from 0 to ${MAX_SEED}`
            : seeds.has(Number(word)) && 'comes twice';
        if (fault) throw new Error(`on line ${index + 1}, "${plainText(word, 20)}" ${fault}`);
        seeds.add(Number(word));
      }
    }
    if (seeds.size === 0) throw new Error('it has no seed');
    return Uint32Array.from(seeds);
  });
}
