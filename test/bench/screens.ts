// What drawing costs: the built command in a pty, and a minute's frames in each look.

import { GAMES } from '../../src/games/index.ts';
import { playerName, standIns } from '../../src/games/players.ts';
import { freePlayScreen } from '../../src/screens/match/free-play.ts';
import { homeScreen } from '../../src/screens/menu/home.ts';
import { Session } from '../../src/screens/session.ts';
import { DEFAULT_SETTINGS, GRAPHICS } from '../../src/store/settings.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { sleep } from '../support/emulator.ts';
import { COLOR, everyMode, STOPPED_CLOCK, setupOf } from '../support/games.ts';
import { restOfProfile } from '../support/profile.ts';
import { arcade } from '../support/pty.ts';
import { anySize, atMost, figure, NEVER, size } from './figures.ts';
import { heapMb, probe, timed } from './usage.ts';

const SIZES = [
  [80, 24],
  [200, 50],
];

const MINUTE = 3600;

const budgetOf = (game, graphics) => ({ blocks: game.rules.id === 'pong' ? 9 : 15, pixels: 25, ascii: 6 })[graphics];

async function live(game, cols, rows) {
  const { env, read } = probe();
  const seats = game.rules.seats.flatMap(({ id }, seat) => [`--${id}`, standIns(game)[seat].name]);
  const program = arcade([game.rules.id, ...seats, '--seed', '1'], { cols, rows, env });
  const over = async (ms) => {
    const [before, sent] = [await read(program.child.pid), program.output.length];
    await sleep(ms);
    const after = await read(program.child.pid);
    const elapsed = after.at - before.at;
    const kB = Buffer.byteLength(program.output.slice(sent)) / elapsed;
    return { cpu: (100 * (after.cpuMs - before.cpuMs)) / elapsed, kB, peakMb: after.peakMb };
  };
  await sleep(size(4000, 2500));
  const playing = await over(size(12_000, 500));
  program.type('p');
  await sleep(size(1000, 500));
  const paused = await over(size(4000, 300));
  program.type('q');
  await program.exited;
  const title = `${game.ui.title} at ${cols}x${rows}`;
  figure(`${title}, in play: sent`, playing.kB, 'kB/s', cols === 80 ? atMost(budgetOf(game, 'blocks')) : undefined);
  figure(`${title}, in play: CPU`, playing.cpu, '%');
  figure(`${title}, paused: sent`, paused.kB, 'kB/s', NEVER);
  figure(`${title}, paused: CPU, the probe included`, paused.cpu, '%', atMost(0.1));
  figure(`${title}: peak memory`, paused.peakMb, 'MB');
}

function sessionOn(link, width, height) {
  const host = {
    ...restOfProfile(),
    runtime: { clock: STOPPED_CLOCK },
    scores: { read: () => ({ tables: [], records: [] }) },
    end: console.error,
  };
  return new Session(new Terminal(link, { width, height }, COLOR), DEFAULT_SETTINGS, host);
}

/** A session whose frames are run by hand, as fast as they go. */
function fastForward(game, width, height, graphics = 'blocks') {
  const link = { bytes: 0, congested: false, write: (text) => (link.bytes += Buffer.byteLength(text)) };
  const session = sessionOn(link, width, height);
  const { terminal } = session;
  session.change({ graphics });
  const screen = freePlayScreen(session, setupOf(game, standIns(game).map(playerName), { loops: true }));
  session.push(screen);
  terminal.open();
  // What kitty answers, with cells of 9x18.
  terminal.receive(Buffer.from('\x1bP>|kitty\x1b\\\x1b[?62c\x1b_Gi=31;OK\x1b\\\x1b[6;18;9t\x1b[?62c'));
  const frames = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      if (screen.live.flow.name !== 'paused') screen.live.advance();
      screen.live.present();
      await null;
    }
  };
  return { link, frames, pause: () => screen.live.togglePause(), close: () => session.close() };
}

export async function screens() {
  for (const game of GAMES) {
    for (const [cols, rows] of SIZES) {
      await live(game, cols, rows);
      for (const graphics of GRAPHICS) {
        const { frames, close } = fastForward(game, cols, rows, graphics);
        const count = size(MINUTE, 200);
        const [seconds] = await timed(() => frames(count));
        close();
        figure(`... a frame in ${graphics}`, (1000 * seconds) / count, 'ms');
      }
    }
  }
}

/** The mean of a minute's frames, and what a second's frames add once it is paused. */
export async function bytes() {
  for (const game of everyMode(GAMES)) {
    for (const [cols, rows] of SIZES) {
      for (const graphics of GRAPHICS) {
        const { link, frames, pause, close } = fastForward(game, cols, rows, graphics);
        const title = `${game.title} at ${cols}x${rows} in ${graphics}`;
        await frames(MINUTE);
        figure(title, link.bytes / 60_000, 'kB/s', cols === 80 ? anySize(atMost(budgetOf(game, graphics))) : undefined);
        if (cols === 80) {
          pause();
          await frames(1);
          const before = link.bytes;
          await frames(60);
          figure(`${title}, paused`, link.bytes - before, 'bytes', anySize(atMost(0)));
        }
        close();
      }
    }
  }
}

export async function hour() {
  const minutes = size(60, 2);
  for (const game of GAMES) {
    const { frames, close } = fastForward(game, 80, 24);
    await frames((minutes * MINUTE) / 6);
    const before = heapMb();
    await frames(minutes * MINUTE);
    figure(`${game.ui.title}: heap growth in the frames of ${minutes} minutes`, heapMb() - before, 'MB', atMost(1));
    close();
  }
}

/** The heap and the typed arrays that one more terminal of the largest size keeps. */
export async function viewer() {
  const playing = (game) => (session) => freePlayScreen(session, setupOf(game, standIns(game).map(playerName)));
  for (const [title, open] of [['the menu', homeScreen], ...GAMES.map((game) => [game.ui.title, playing(game)])]) {
    const come = async () => {
      const session = sessionOn({ congested: false, write() {} }, 300, 100);
      session.push(open(session));
      session.terminal.open();
      await sleep(0);
      return session;
    };
    const sessions = [await come()];
    const before = heapMb();
    while (sessions.length <= 20) sessions.push(await come());
    figure(`a 300x100 viewer of ${title}`, (heapMb() - before) / 20, 'MB', anySize(atMost(1)));
    for (const session of sessions) session.close();
  }
}
