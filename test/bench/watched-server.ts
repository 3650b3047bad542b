// `arcade serve`, with a window into it for the benchmark.
import v8 from 'node:v8';
import { Room } from '../../src/room/room.ts';
import { Connection } from '../../src/server/connection.ts';
import { Display } from '../../src/terminal/display.ts';
import '../../src/cli/main.ts';

const frames = new WeakMap();
const { advance } = Room.prototype;
let counts = [];
Room.prototype.advance = function () {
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
    const { socket, channel } = watched.deref() ?? {};
    const queued = socket?.writableLength + channel?.writableLength;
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
  const objects = [Room, Display, Connection].map((kind) => v8.queryObjects(kind, { format: 'count' }));
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  process.send({ left: [...objects, timers], heapMb: process.memoryUsage().heapUsed / 1e6 });
});
