// What frames cost in bytes and in memory. They are run by hand, as fast as they go.

import { GAMES } from '../../src/games/index.ts';
import { playerName, standIns } from '../../src/games/players.ts';
import { freePlayScreen } from '../../src/screens/match/free-play.ts';
import { homeScreen } from '../../src/screens/menu/home.ts';
import { Session } from '../../src/screens/session.ts';
import { DEFAULT_SETTINGS, GRAPHICS } from '../../src/store/settings.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { sleep } from '../support/emulator.ts';
import { COLOR, STOPPED_CLOCK, setupOf } from '../support/games.ts';
import { restOfProfile } from '../support/profile.ts';
import { atMost, figure, lower } from './figures.ts';
import { heapMb } from './usage.ts';

const MINUTE = 3600;

function sessionOn(link, width, height) {
  const host = {
    ...restOfProfile(),
    runtime: { clock: STOPPED_CLOCK },
    scores: { read: () => ({ tables: [], records: [] }) },
    loginName: 'ada',
    end: (error) => Promise.reject(error),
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
      screen.live.advance();
      screen.live.present();
      await null;
    }
  };
  return { link, frames, close: () => session.close() };
}

async function bytes(game) {
  for (const graphics of GRAPHICS) {
    const { link, frames, close } = fastForward(game, 80, 24, graphics);
    await frames(MINUTE);
    figure(`${game.ui.title}, ${graphics}`, link.bytes / 60_000, 'kB/s', lower('count'));
    close();
  }
}

async function hour(game) {
  const { frames, close } = fastForward(game, 80, 24);
  await frames(10 * MINUTE);
  const before = heapMb();
  await frames(60 * MINUTE);
  atMost(1, `${game.ui.title}: the heap gained in an hour's frames`, heapMb() - before, 'MB');
  close();
}

/** The heap and the typed arrays that one more terminal of the largest size keeps. */
async function viewer() {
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
    atMost(1.5, `A 300x100 viewer of ${title}`, (heapMb() - before) / 20, 'MB');
    for (const session of sessions) session.close();
  }
}

export async function run() {
  for (const game of GAMES) await bytes(game);
  for (const game of GAMES) await hour(game);
  await viewer();
}
