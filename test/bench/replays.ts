// An hour of Pac-Man, opened and filmed by the built command.

import { join } from 'node:path';
import { openReplay } from '../../src/replay/open.ts';
import { Playback } from '../../src/replay/playback.ts';
import { headless, json, scratch } from '../support/pty.ts';
import { atMost, figure, lower, median } from './figures.ts';
import { probe, timed } from './usage.ts';

const HOUR = 216_000;

export async function run() {
  const cwd = scratch();
  const hour = 'sim pacman --p1 ai-normal --ghosts random --lives 99 --games 1 --replays out';
  const [{ replay }] = (await json(hour, { cwd })).matches;
  const times = [];
  while (times.length < 5) times.push((await timed(() => json(['replay', replay], { cwd })))[0]);
  figure("Opening an hour's replay", median(times), 's', lower('time'));

  const playback = new Playback(openReplay(join(cwd, replay)));
  const seeks = [];
  for (let tick = 659; tick < HOUR; tick += 600) seeks.push(1000 * (await timed(() => playback.seek(tick)))[0]);
  atMost(34, 'The slowest seek in it', Math.max(...seeks), 'ms');

  const gif = async (name, ticks) => {
    const { env, read } = probe();
    const args = ['replay', replay, '--record', name, '--at=600', `--until=${600 + ticks}`];
    const [seconds, { code, stderr }] = await timed(() => headless(args, { cwd, env }));
    if (code !== 0) throw new Error(stderr);
    return { seconds, ...(await read()) };
  };
  const [short, long] = [await gif('short.gif', 600), await gif('long.gif', 6000)];
  figure('Making a GIF of ten seconds', short.seconds, 's', lower('time'));
  atMost(10, 'Ten times the length, in time', long.seconds / short.seconds, 'times');
  atMost(1.5, 'The same, in memory', long.peakMb / short.peakMb, 'times');
}
