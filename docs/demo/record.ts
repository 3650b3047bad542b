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
  ['\rsd', 200],
  ['ddsdsd', 200],
  ['www\r', 5000],
  [BACK, 150],
  [BACK, 150],
  ['s\rsasdww\r', 7000],
  [BACK, 150],
  [BACK, 150],
  ['s\rsdddsdww\r', 10_000],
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
