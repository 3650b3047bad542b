import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pacman } from '../../src/games/pacman/index.ts';
import { Playback } from '../../src/replay/playback.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { openReplay } from '../../src/replay/replay.ts';
import { matchOf } from '../support/games.ts';
import { headless, scratch } from '../support/pty.ts';
import { atMost, figure, median } from './figures.ts';
import { timed } from './usage.ts';

const HOUR = 216_000;

/** One match, as a file for each of these lengths. */
function filesOf(game, names, options, lengths) {
  const match = matchOf(game, names, 1, options);
  let text = '';
  const recorder = new Recorder(match, names, (line) => {
    text += line;
  });
  return lengths.map((ticks) => {
    // A line for every four seconds, as in live play.
    while (match.ticks < ticks && !match.over) {
      match.run(match.ticks + 240);
      recorder.flush();
    }
    if (match.over) throw new Error(`It ended after ${match.ticks} ticks`);
    const path = join(scratch(), 'long.replay');
    writeFileSync(path, text);
    return path;
  });
}

async function secondsToOpen(path) {
  const times = [];
  while (times.length < 5) times.push((await timed(() => headless(['replay', path, '--json'])))[0]);
  return median(times);
}

export async function replays() {
  const [tenth, hour] = filesOf(pacman, ['ai-normal', 'random'], { lives: 99 }, [HOUR / 10, HOUR]);
  const [short, long] = [await secondsToOpen(tenth), await secondsToOpen(hour)];
  figure('an hour of Pac-Man opens, start-up included', long, 's', atMost(0.3));
  figure('... over six minutes of it', long / short, 'times', atMost(10));
  const playback = new Playback(openReplay(hour));
  const seeks = [];
  for (let tick = 599; tick < HOUR; tick += 600) seeks.push(1000 * (await timed(() => playback.seek(tick + 60)))[0]);
  figure('the slowest seek in it', Math.max(...seeks), 'ms', atMost(17));

  for (const args of ['pong --games 1000', 'bricks --games 2000', 'pacman --games 400']) {
    const shares = [];
    while (shares.length < 3) {
      const [[off], [on]] = [
        await timed(() => headless(`sim ${args} --jobs 1`)),
        await timed(() => headless(`sim ${args} --jobs 1 --replays ${scratch()}`)),
      ];
      shares.push((100 * on) / off - 100);
    }
    figure(`--replays slows sim ${args} by`, median(shares), '%', atMost(33));
  }
}
