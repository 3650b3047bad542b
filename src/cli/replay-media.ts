// A replay as a GIF or a page.

import { extname } from 'node:path';
import { UsageError } from '../base/errors.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import { clockText, plainText, thousands } from '../gfx/text.ts';
import type { Clip } from '../media/gif.ts';
import { media } from '../media/load.ts';
import { LIMITS } from '../replay/format.ts';
import { readTextFile } from '../store/text-file.ts';
import { print } from './output.ts';
import { checkMediaOutput, writeOutput } from './output-files.ts';
import { ProgressLine } from './progress.ts';

const MAX_GIF_MINUTES = 5;

export const isMediaFile = (path: string): boolean => /^\.(gif|html?)$/i.test(extname(path));

async function gifWithBar(clip: Clip): Promise<Uint8Array> {
  const { from, until } = clip;
  const most = MAX_GIF_MINUTES * 60 * TICKS_PER_SECOND;
  if (until - from > most)
    throw new UsageError(
      `That is ${clockText(until - from)} of play, and a GIF may have ${MAX_GIF_MINUTES} minutes.\nChoose a part, as with --at ${from} --until ${from + most / 10}, or record an .html page.`,
    );
  const bar = new ProgressLine();
  return media()
    .gifOf(clip, (done, all) => done > 0 && bar.show(done, all, 'ticks'))
    .finally(() => bar.clear());
}

/** `source` is the replay's own file. */
export async function saveAsMedia(clip: Clip, source: string, path: string): Promise<void> {
  checkMediaOutput('--record', path);
  const { from, until } = clip;
  const isGif = extname(path).toLowerCase() === '.gif';
  const content = isGif
    ? await gifWithBar(clip)
    : media().pageOf([readTextFile(source, LIMITS.bytes)], { from, until });
  await writeOutput(path, content);
  print([
    plainText(
      `Wrote ${path}: ${clockText(until - from)} of play, in ${thousands(Buffer.byteLength(content) / 1000)} kB.`,
      600,
    ),
  ]);
}
