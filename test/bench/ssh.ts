// Load on a server of our own, on loopback. The clients are ssh2's, in this process.
import { once } from 'node:events';
import { packageFile } from '../../src/paths.ts';
import { rowsOf, sleep } from '../support/emulator.ts';
import { serve, stopServers } from '../support/server.ts';
import { visit } from './client.ts';
import { paddleDelay } from './feel.ts';
import { atLeast, atMost, figure, median, quantile } from './figures.ts';

const CLIENTS = 100;
const TIMED_CLIENTS = 5;

async function crowd(server, ask) {
  const visitors = [];
  // Each has a room of its own, the costliest case. An AI holds the other seat, and --points keeps it going.
  for (let i = 0; i < CLIENTS - 1; i++) {
    const timed = i < TIMED_CLIENTS;
    visitors.push(
      await visit(server.port, `p${i}`, `pong --points 99 --p2 ai-easy --p1 ${timed ? 'human' : 'ai-normal'}`, timed),
    );
  }
  const sleeper = await visit(server.port, 'sleeper', 'pong --points 99 --p1 ai-normal --p2 ai-normal', true);
  const rest = visitors.slice(TIMED_CLIENTS);
  let turn = 0;
  // Five keys a second from each of the others.
  const typing = setInterval(() => {
    for (let i = turn++ % 10; i < rest.length; i += 10) rest[i].type('w');
  }, 20);
  await sleep(3000);

  sleeper.socket.pause();
  const [before, received] = [await ask('load'), sleeper.bytes];
  const delays = [];
  await Promise.all(
    visitors.slice(0, TIMED_CLIENTS).map(async (visitor) => {
      for (const end = performance.now() + 30_000; performance.now() < end; ) delays.push(await paddleDelay(visitor));
    }),
  );
  const after = await ask('load');
  const waiting = sleeper.socket.readableLength;
  const stale = rowsOf(sleeper.emulator).join();
  const resumed = performance.now();
  sleeper.socket.resume();
  // Once it has read more than was queued, it is being sent the present.
  while (sleeper.bytes - received <= waiting + after.queued || rowsOf(sleeper.emulator).join() === stale)
    await sleep(2);
  const caughtUp = performance.now() - resumed;
  clearInterval(typing);

  const seconds = (after.now - before.now) / 1000;
  // The timed clients' rooms stand still whenever they wait for a serve, and so sort last.
  const rates = before.frames.map((count, room) => (after.frames[room] - count) / seconds).sort((a, b) => b - a);
  figure(
    `the slowest of ${CLIENTS - TIMED_CLIENTS} rooms in constant play`,
    rates[CLIENTS - TIMED_CLIENTS - 1],
    'ticks/s',
    atLeast(59),
  );
  figure(`key to frame, median of ${delays.length}`, median(delays), 'ms');
  figure('key to frame, 99th percentile', quantile(delays, 0.99), 'ms', atMost(50));
  figure("the server's CPU", (after.cpuMs - before.cpuMs) / seconds / 10, '%');
  figure("the server's peak memory", after.peakMb, 'MB', atMost(400));
  figure('queued for a client that stopped reading for 30 s', (waiting + after.queued) / 1000, 'kB', atMost(64));
  figure('until it is current again', caughtUp, 'ms', atMost(1000));
  for (const { socket } of [...visitors, sleeper]) socket.destroy();
}

async function churn(server, ask) {
  const commands = ['', 'pong --room den', 'pacman --room maze', 'bricks --p1 ai-hard'];
  const come = async (count) => {
    for (let batch = 0; batch < count; batch += 10) {
      const visitors = await Promise.all(
        Array.from({ length: 10 }, (_, i) => visit(server.port, `c${i}`, commands[i % 4])),
      );
      for (const [i, visitor] of visitors.entries()) {
        visitor.type('\r');
        if (i % 3 === 0) visitor.socket.resetAndDestroy();
        else if (i % 3 === 1) visitor.socket.destroy();
        else visitor.type('q');
      }
      await sleep(100);
    }
    await sleep(4000);
    return ask('leftovers');
  };
  const [warm, after] = [await come(200), await come(1000)];
  for (const [at, kind] of ['matches', 'screens', 'connections', 'timers'].entries()) {
    figure(`${kind} left after 1,000 connections`, after.left[at], '', atMost(0));
  }
  figure('heap growth over those', after.heapMb - warm.heapMb, 'MB', atMost(2));
}

export async function ssh() {
  const node = ['--no-warnings', '--import', 'tsx', packageFile('test/bench/watched-server.ts')];
  const server = await serve('--max-per-address 128', { node, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const ask = async (question) => {
    server.child.send(question);
    return (await once(server.child, 'message'))[0];
  };
  try {
    await crowd(server, ask);
    await churn(server, ask);
  } finally {
    await stopServers();
  }
}
