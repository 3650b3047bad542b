import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIRECTIONS } from '../../src/engine/command.ts';
import { createRandom, pick } from '../../src/engine/random.ts';
import { GAMES } from '../../src/games/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { playerName, standIns } from '../../src/games/players.ts';
import { openReplay } from '../../src/replay/open.ts';
import { Playback } from '../../src/replay/playback.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { everyMode, liveMatch, matchOf, STOPPED_CLOCK } from '../support/games.ts';
import { TICKS_PER_TAP } from '../support/person.ts';
import { headless, scratch } from '../support/pty.ts';
import { anySize, atMost, figure, median, size } from './figures.ts';
import { timed } from './usage.ts';

const HOUR = 216_000;
/** A line for every four seconds, as in live play. */
const LINE_TICKS = 240;

/** One match, as a file for each of these lengths. */
function filesOf(game, names, options, lengths) {
  const match = matchOf(game, names, 1, options);
  let text = '';
  const recorder = new Recorder(match, names, (line) => {
    text += line;
  });
  return lengths.map((ticks) => {
    while (match.ticks < ticks && !match.over) {
      match.run(match.ticks + LINE_TICKS);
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
  while (times.length < size(5, 1)) times.push((await timed(() => headless(['replay', path, '--json'])))[0]);
  return median(times);
}

export async function replays() {
  const [tenth, hour] = filesOf(pacman, ['ai-normal', 'random'], { lives: 99 }, [HOUR / 10, HOUR]);
  const [short, long] = [await secondsToOpen(tenth), await secondsToOpen(hour)];
  figure('an hour of Pac-Man opens, start-up included', long, 's', atMost(0.3));
  figure('an hour over six minutes of it', long / short, 'times', atMost(10));
  const playback = new Playback(openReplay(hour));
  const seeks = [];
  for (let tick = 599; tick < HOUR; tick += 600) seeks.push(1000 * (await timed(() => playback.seek(tick + 60)))[0]);
  figure('the slowest seek in an hour', Math.max(...seeks), 'ms', anySize(atMost(17)));

  for (const [game, whole] of Object.entries({ pong: 1000, bricks: 2000, pacman: 400 })) {
    const games = size(whole, whole / 10);
    const args = `sim ${game} --games ${games} --jobs 1`;
    const rounds = [];
    while (rounds.length < size(3, 1)) {
      const [off] = await timed(() => headless(args));
      const [on] = await timed(() => headless(`${args} --replays ${scratch()}`));
      rounds.push({ off, slower: (100 * on) / off - 100 });
    }
    figure(`--replays slows ${args} by`, median(rounds.map(({ slower }) => slower)), '%', atMost(33));
    figure('... where a match without it takes', (1000 * median(rounds.map(({ off }) => off))) / games, 'ms');
  }
}

/** Someone taps six times a second at random, and begins again whenever a match ends. All the files count. */
export async function replaySize() {
  for (const game of everyMode(GAMES)) {
    const names = ['human', ...standIns(game).slice(1).map(playerName)];
    const hands = createRandom(1);
    let [bytes, files] = [0, 0];
    for (let frame = 0; frame < HOUR / 6; ) {
      const live = liveMatch(game, names, { seed: ++files }, STOPPED_CLOCK);
      const recorder = new Recorder(live.match, names, (line) => (bytes += Buffer.byteLength(line)));
      for (; frame < HOUR / 6 && !live.match.over; frame++) {
        if (live.waitsTo) live.proceed();
        if (frame % TICKS_PER_TAP === 0) {
          const press = { direction: pick(hands, DIRECTIONS), style: 'tap', time: (1000 * frame) / 60, speed: 1 };
          live.steer(0, (steering) => steering.press(press));
        }
        live.advance();
        if (frame % LINE_TICKS === 0) recorder.flush();
      }
      recorder.end({ ended: live.match.over ? 'finished' : 'left' });
      live.close();
    }
    figure(`ten minutes of a person's play in ${game.title} (${files} files)`, bytes / 1000, 'kB', anySize(atMost(30)));
  }
}
