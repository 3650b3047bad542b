// What a server keeps for a client that stops reading, and for a thousand that have gone.

import { once } from 'node:events';
import { packageFile } from '../../src/paths.ts';
import { rowsOf, sleep, until } from '../support/emulator.ts';
import { serve, stopServers } from '../support/server.ts';
import { visit } from './client.ts';
import { atMost } from './figures.ts';

const ASLEEP_SECONDS = 10;
const CONNECTIONS = 1000;

async function sleeper(server, ask) {
  const command = 'pong --points 99 --p1 ai-normal --p2 ai-normal';
  const visitor = await visit(server, 'sleeper', command, { emulated: true });
  await sleep(1000);
  visitor.socket.pause();
  await sleep(1000 * ASLEEP_SECONDS);
  const queued = visitor.socket.readableLength + (await ask('queued'));
  const resumed = performance.now();
  visitor.socket.resume();
  // Its match was held meanwhile, so a countdown is the present.
  await until(() => rowsOf(visitor.emulator).join().includes('GET READY'));
  atMost(64, `Queued for a client that stopped reading for ${ASLEEP_SECONDS} s`, queued / 1000, 'kB');
  atMost(1000, 'Until it is current again', performance.now() - resumed, 'ms');
  visitor.socket.destroy();
}

async function churn(server, ask) {
  const commands = ['', 'pong --room den', 'pacman --room maze', 'bricks --p1 ai-hard'];
  const come = async (count) => {
    for (let batch = 0; batch < count; batch += 10) {
      const visitors = await Promise.all(Array.from({ length: 10 }, (_, i) => visit(server, `c${i}`, commands[i % 4])));
      for (const [i, visitor] of visitors.entries()) {
        visitor.type('\r');
        if (i % 3 === 0) visitor.socket.resetAndDestroy();
        else if (i % 3 === 1) visitor.socket.destroy();
        else visitor.type('qq');
      }
      await sleep(100);
    }
    await sleep(4000);
    await ask('wind');
    await sleep(2000);
    return ask('leftovers');
  };
  const [warm, after] = [await come(CONNECTIONS / 5), await come(CONNECTIONS)];
  for (const [at, kind] of ['matches', 'screens', 'accounts', 'sockets', 'timers'].entries()) {
    atMost(0, `Left after ${CONNECTIONS} connections: ${kind}`, after.left[at]);
  }
  atMost(3, 'The heap gained over those', after.heapMb - warm.heapMb, 'MB');
}

export async function run() {
  const node = ['--no-warnings', '--import', 'tsx', packageFile('test/bench/watched-server.ts')];
  const server = await serve('--max-per-address 128', { node, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const ask = async (question) => {
    server.child.send(question);
    return (await once(server.child, 'message'))[0];
  };
  try {
    await sleeper(server, ask);
    await churn(server, ask);
  } finally {
    await stopServers();
  }
}
