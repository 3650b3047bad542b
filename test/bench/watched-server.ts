// `arcade serve`, with a window into it for the benchmark.

import { subscribe } from 'node:diagnostics_channel';
import v8 from 'node:v8';
import { LiveMatch } from '../../src/live/live-match.ts';
import { CpuUsage } from '../../src/server/scheduler/cpu-usage.ts';
import { Encoder } from '../../src/terminal/encoder.ts';
import '../../src/cli/main.ts';

/** As long as a dropped player's match is kept, and a little more. A timer that is longer still counts as left. */
const WIND_MS = 150_000;

let sockets = [];
subscribe('net.server.socket', ({ socket }) => sockets.push(new WeakRef(socket)));

const slowTimers = new Map();
const { setTimeout: set, clearTimeout: clear } = globalThis;
globalThis.setTimeout = (act, ms, ...args) => {
  const fire = () => {
    slowTimers.delete(timer);
    act(...args);
  };
  const timer = set(fire, ms);
  if (ms > 1000 && ms <= WIND_MS) slowTimers.set(timer, fire);
  return timer;
};
globalThis.clearTimeout = (timer) => {
  slowTimers.delete(timer);
  clear(timer);
};

const ANSWERS = {
  queued: () => sockets.reduce((sum, socket) => sum + (socket.deref()?.writableLength ?? 0), 0),
  wind() {
    for (const [timer, fire] of slowTimers) {
      clear(timer);
      fire();
    }
    return true;
  },
  leftovers() {
    // Each query collects the garbage first.
    const objects = [LiveMatch, Encoder, CpuUsage].map((kind) => v8.queryObjects(kind, { format: 'count' }));
    sockets = sockets.filter((socket) => socket.deref());
    const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
    return { left: [...objects, sockets.length, timers], heapMb: process.memoryUsage().heapUsed / 1e6 };
  },
};

process.on('message', (question) => process.send(ANSWERS[question]()));
