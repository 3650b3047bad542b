// A server's router, rooms and visitors, with terminals in memory in place of SSH. Use it under fake timers.
import { readRemoteCommand } from '../../src/cli/remote-command.ts';
import { Clock } from '../../src/live/clock.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { Router } from '../../src/server/visitors/router.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { PLAIN } from './games.ts';
import { inMemory, noPar } from './profile.ts';

const file = (value) => ({ ...inMemory(value), idle: Promise.resolve() });

export function memoryServer() {
  const errors = [];
  const runtime = { clock: new Clock() };
  const context = {
    limits: DEFAULT_LIMITS,
    scores: file({ tables: [], records: [] }),
    daily: file({ tries: [] }),
    progress: file({ people: [] }),
    par: noPar,
    names: { claim: () => 'yours', owns: () => true, namesOf: () => [], refresh() {} },
    scheduler: { open: () => ({ runtime, close() {} }), uncharged: (work) => work() },
    log: (line) => errors.push(line),
  };
  const router = new Router(context);

  /** Frames are drawn only when the test looks. */
  function connect(name, command = '', { look = PLAIN, width = 80, height = 24 } = {}) {
    const terminal = new Terminal({ write() {}, congested: true }, { width, height }, look);
    const end = () => {
      channel.closed = true;
      terminal.abandon();
    };
    const channel = {
      terminal,
      look,
      closed: false,
      remote: {},
      connection: {
        network: name,
        socket: { localAddress: '192.0.2.1', localPort: 2222 },
        get heardAt() {
          return channel.closed ? 0 : performance.now();
        },
      },
      get alive() {
        return !channel.closed;
      },
      log: (event, detail) => event === 'error' && errors.push(detail),
      resetIdleTimer() {},
      finish() {
        if (channel.closed) return;
        end();
        router.visitors.left(channel);
      },
    };
    router.route(channel, { name, key: `key of ${name}` }, readRemoteCommand(command));
    return {
      name,
      channel,
      get visitor() {
        return router.visitors.on(channel);
      },
      get session() {
        return this.visitor.session;
      },
      press(...keys) {
        for (const key of keys)
          terminal.deliver({ type: 'key', name: key, text: key.length === 1 ? key : '', action: 'press' });
      },
      sees() {
        this.session.draw(terminal.cells);
        return terminal.cells.rows().join('\n');
      },
      /** Moves the cursor of a menu to the row that starts so. */
      goTo(label) {
        for (let tries = 0; !this.sees().includes(`> ${label}`); tries++) {
          if (tries > 30) throw new Error(`No "${label}" in\n${this.sees()}`);
          this.press('down');
        }
        return this;
      },
      drop() {
        end();
        router.visitors.presenceChanged(channel);
      },
      leave: () => channel.finish(),
    };
  }
  return { router, connect, errors, context };
}
