// `npm run bench` runs every part; `npm run bench -- pong start` runs those named.

import { cpus } from 'node:os';
import { unknownName } from '../../src/engine/errors.ts';
import { cleanUp } from '../support/pty.ts';
import { bots, threads, training } from './arena.ts';
import { keyLatency, startUp } from './feel.ts';
import { bricks, pong } from './headless.ts';
import { pacman, teamwork } from './pacman.ts';
import { hour, screens } from './screens.ts';
import { ssh } from './ssh.ts';

const PARTS = {
  start: startUp,
  keys: keyLatency,
  screens,
  hour,
  pong,
  bricks,
  pacman,
  teamwork,
  training,
  threads,
  bots,
  ssh,
};

const asked = process.argv.slice(2);
for (const name of asked) if (!(name in PARTS)) throw unknownName('part', name, Object.keys(PARTS));
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await PARTS[name]().finally(cleanUp);
}
