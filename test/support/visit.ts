import { vi } from 'vitest';
import { Clock } from '../../src/live/clock.ts';
import { OwnProgress } from '../../src/play/own-progress.ts';
import { freePlayScreen } from '../../src/screens/match/free-play.ts';
import { watch } from '../../src/screens/replay/viewer.ts';
import { Session } from '../../src/screens/session.ts';
import { DEFAULT_SETTINGS } from '../../src/store/settings.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { COLOR, PLAIN, setupOf } from './games.ts';
import { inMemory, noPar } from './profile.ts';

/** A session on a terminal in memory. Use it under fake timers. */
export function visit(
  open,
  {
    width = 80,
    height = 24,
    look = COLOR,
    remote = false,
    kitty = undefined,
    settings = {},
    daily = { tries: [] },
    who = '',
    replayStore = undefined,
    scores: kept = { tables: [], records: [] },
    progress = { people: [] },
    par = noPar,
  } = {},
) {
  const write = (text) => {
    link.writes.push(text);
    const replies = kitty?.read(text);
    if (replies) Promise.resolve().then(() => terminal.receive(Buffer.from(replies)));
  };
  const link = { writes: [], congested: false, write };
  const terminal = new Terminal(link, { width, height }, look);
  const host = {
    runtime: { clock: new Clock() },
    loginName: 'ada',
    commandFor: (words) => `ssh -t HOST ${words}`,
    scores: inMemory(kept),
    daily: { who, file: inMemory(daily) },
    progress: new OwnProgress(inMemory(progress), who, (error) => host.warn(error)),
    par,
    replayStore,
    watch: (name) => watch(session, replayStore.list().find((one) => one.name === name).path),
    warn: vi.fn(),
    speaker: remote ? undefined : { effect: vi.fn(), music: vi.fn(), silence: vi.fn() },
    remember: vi.fn(async () => {}),
    end: vi.fn((error) => error && Promise.reject(error)),
    signal: vi.fn(),
  };
  const session = new Session(terminal, { ...DEFAULT_SETTINGS, ...settings }, host);
  session.push(open(session));
  terminal.open();
  const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
  const rows = () => terminal.cells.rows();
  const type = (keys, ms = 0) => {
    terminal.receive(Buffer.from(keys));
    return wait(ms);
  };
  return { link, terminal, host, session, wait, type, rows, text: () => rows().join('\n') };
}

/** A visit that opens on a match. `until` waits for a text, and presses `keys` whenever the match waits for one. */
export async function play(game, names, setup = {}, terminal = {}) {
  const you = visit((session) => freePlayScreen(session, setupOf(game, names, setup)), { look: PLAIN, ...terminal });
  const until = async (text, keys = '') => {
    for (let tries = 0; !you.text().includes(text); tries++) {
      if (tries > 5000) throw new Error(`No "${text}" in\n${you.text()}`);
      await you.type(/resume|Enter or/.test(you.text()) ? keys : '', 100);
    }
  };
  await you.wait();
  return { ...you, until, scores: you.host.scores.read() };
}

/** Starts a match of Pong, and decides it for the left or the right with one ball. */
export async function decide(you, leftWins) {
  await you.type('\r', 50);
  if (you.session.top.live.flow.name === 'countdown') await you.wait(1500);
  const { state } = you.session.top.live.match;
  state.points = leftWins ? [state.pointsToWin - 1, 0] : [0, state.pointsToWin - 1];
  Object.assign(state, { server: -1 });
  Object.assign(state.ball, { x: leftWins ? 431 : 1, vx: leftWins ? 300 : -300 });
  await you.wait(700);
}
