// `arcade serve`, with a window into it for the benchmark.

import v8 from 'node:v8';
import { LiveMatch } from '../../src/live/live-match.ts';
import { Connection } from '../../src/server/connection.ts';
import { Encoder } from '../../src/terminal/encoder.ts';
import '../../src/cli/main.ts';

const frames = new WeakMap();
const { advance } = LiveMatch.prototype;
let counts = [];
LiveMatch.prototype.advance = function () {
  if (!frames.has(this)) {
    frames.set(this, { frames: 0 });
    counts.push(frames.get(this));
  }
  frames.get(this).frames++;
  advance.call(this);
};

let watched;
const { attach } = Connection.prototype;
Connection.prototype.attach = function (client) {
  watched = new WeakRef(this);
  attach.call(this, client);
};

process.on('message', (question) => {
  const now = performance.now();
  if (question === 'load') {
    const { user, system } = process.cpuUsage();
    const { socket, stream } = watched.deref() ?? {};
    const queued = socket?.writableLength + stream?.writableLength;
    process.send({
      now,
      frames: counts.map(({ frames }) => frames),
      cpuMs: (user + system) / 1000,
      peakMb: process.resourceUsage().maxRSS / 1000,
      queued,
    });
    return;
  }
  counts = [];
  const objects = [LiveMatch, Encoder, Connection].map((kind) => v8.queryObjects(kind, { format: 'count' }));
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  process.send({ left: [...objects, timers], heapMb: process.memoryUsage().heapUsed / 1e6 });
});
