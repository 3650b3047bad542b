import { vi } from 'vitest';
import { Clock } from '../../src/live/clock.ts';
import { Session } from '../../src/screens/session.ts';
import { DEFAULT_SETTINGS } from '../../src/store/settings.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { COLOR } from './games.ts';

/** A session on a terminal in memory. Use it under fake timers. */
export function visit(open, { width = 80, height = 24, look = COLOR, remote = false } = {}) {
  const link = { writes: [], congested: false, write: (text) => link.writes.push(text) };
  const terminal = new Terminal(link, { width, height }, look);
  const kept = { tables: [], records: [] };
  const host = {
    runtime: { clock: new Clock() },
    loginName: 'ada',
    scores: { read: () => kept, update: async (change) => change(kept) },
    speaker: remote ? undefined : { effect: vi.fn(), music: vi.fn(), silence: vi.fn() },
    remember: vi.fn(async () => {}),
    end: vi.fn((error) => error && Promise.reject(error)),
    signal: vi.fn(),
  };
  const session = new Session(terminal, DEFAULT_SETTINGS, host);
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
