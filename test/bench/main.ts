// `npm run bench` runs every part; `npm run bench -- pong start` runs those named, and `baseline` all of its parts.

import { cpus } from 'node:os';
import { unknownName } from '../../src/engine/errors.ts';
import { cleanUp } from '../support/pty.ts';
import { bots, threads, training } from './arena.ts';
import { baselineHeadless, baselineLocal, baselineServer } from './baseline.ts';
import { campaign } from './campaign.ts';
import { hunters, thinking } from './champions.ts';
import { crowd } from './crowd.ts';
import { distance } from './distance.ts';
import { keyLatency, startUp } from './feel.ts';
import { forward } from './forward.ts';
import { gangs } from './gangs.ts';
import { grading } from './grading.ts';
import { bricks, pong } from './headless.ts';
import { kills } from './kills.ts';
import { gym, learners } from './learning.ts';
import { lookahead } from './lookahead.ts';
import { looks } from './looks.ts';
import { mazes } from './mazes.ts';
import { pacman, teamwork } from './pacman.ts';
import { pacmanMaster } from './pacman-master.ts';
import { paddleMasters } from './paddle-masters.ts';
import { replays } from './replays.ts';
import { rush } from './rush.ts';
import { hour, screens, viewer } from './screens.ts';
import { spin } from './spin.ts';
import { ssh } from './ssh.ts';
import { store } from './store.ts';

const PARTS = {
  start: startUp,
  keys: keyLatency,
  screens,
  viewer,
  looks,
  hour,
  pong,
  bricks,
  pacman,
  teamwork,
  hunters,
  'paddle-masters': paddleMasters,
  'pacman-master': pacmanMaster,
  thinking,
  campaign,
  spin,
  rush,
  mazes,
  training,
  threads,
  bots,
  grading,
  forward,
  lookahead,
  gym,
  learners,
  ssh,
  crowd,
  gangs,
  distance,
  kills,
  store,
  replays,
  'baseline-local': baselineLocal,
  'baseline-server': baselineServer,
  'baseline-headless': baselineHeadless,
};

const BASELINE = Object.keys(PARTS).filter((name) => name.startsWith('baseline-'));

const asked = process.argv.slice(2).flatMap((name) => (name === 'baseline' ? BASELINE : name));
for (const name of asked) if (!(name in PARTS)) throw unknownName('part', name, Object.keys(PARTS));
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await PARTS[name]().finally(cleanUp);
}
