import { vi } from 'vitest';
import { USUAL_KEYS } from '../../src/screens/keys.ts';
import { Session } from '../../src/screens/session.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { COLOR } from './games.ts';

/** A session on a terminal in memory. Use it under fake timers. */
export function visit(open, { width = 80, height = 24, look = COLOR } = {}) {
  const link = { writes: [], congested: false, write: (text) => link.writes.push(text) };
  const terminal = new Terminal(link, { width, height }, look);
  const host = { end: vi.fn((error) => error && Promise.reject(error)), signal: vi.fn() };
  const session = new Session(terminal, { steer: 'auto', keys: USUAL_KEYS }, host);
  session.push(open(session));
  terminal.open();
  const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
  const rows = () => terminal.display.screen.lines.map((line) => line.map(([, glyph]) => glyph).join(''));
  const type = (keys, ms = 0) => {
    terminal.receive(Buffer.from(keys));
    return wait(ms);
  };
  return { link, terminal, host, session, wait, type, rows, text: () => rows().join('\n') };
}
