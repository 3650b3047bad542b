// `npm run demo`: plays the built arcade in a pty with --record, and turns the recording into the README's first picture.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sleep } from '../../test/support/emulator.ts';
import { arcade, cleanUp, scratch } from '../../test/support/pty.ts';
import { castToSvg } from './svg.ts';

const BACK = '\x1b';
/** Keys, and how many milliseconds to let pass after them. */
const SCRIPT: [string, number][] = [
  ['', 1500],
  ['\r', 2000],
  [BACK, 150],
  ['ssss\r\r\t', 5000],
  [BACK, 150],
  ['ss\r', 2000],
  ['\r\t', 8000],
  [BACK, 150],
  ['sss\r\r\t', 10_000],
];

const cast = join(scratch(), 'demo.cast');
const game = arcade(['--record', cast]);
await game.shows('Gauntlet');
for (const [keys, wait] of SCRIPT) {
  game.type(keys);
  await sleep(wait);
}
game.type('q');
await game.exited;
writeFileSync(new URL('demo.svg', import.meta.url), await castToSvg(readFileSync(cast, 'utf8')));
await cleanUp();
