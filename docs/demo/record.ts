// `npm run demo`: plays the built arcade in a pty with --record, and turns the recording into the README's picture.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sleep } from '../../test/support/emulator.ts';
import { arcade, cleanUp, scratch } from '../../test/support/pty.ts';
import { castToSvg } from './svg.ts';

const BACK = '\x1b';
/** Keys, and how many milliseconds to let pass after them. */
const SCRIPT: [string, number][] = [
  ['', 1800],
  ['\rsd', 200],
  ['ddsd', 200],
  ['ww\r', 5500],
  [BACK, 150],
  [BACK, 150],
  ['s\rsaw\r', 5500],
  [BACK, 150],
  [BACK, 150],
  ['s\rsdddsdww\rv', 13_000],
];

const cast = join(scratch(), 'demo.cast');
const game = arcade(['--record', cast]);
await game.shows('CHOOSE A GAME');
for (const [keys, wait] of SCRIPT) {
  game.type(keys);
  await sleep(wait);
}
game.type('q');
await game.exited;
writeFileSync(new URL('demo.svg', import.meta.url), await castToSvg(readFileSync(cast, 'utf8')));
await cleanUp();
