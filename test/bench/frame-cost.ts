// The server's CPU for a frame, beside bare ssh2. Both run at once on one core, so that they meet the same machine.

import { packageFile } from '../../src/paths.ts';
import { sleep } from '../support/emulator.ts';
import { sum } from '../support/numbers.ts';
import { openSsh } from './client.ts';
import { figure, lower, note } from './figures.ts';
import { measured, onOneCore, startServer } from './hosting.ts';

const CLIENTS = 32;

async function fill(server) {
  const clients = [];
  while (clients.length < CLIENTS)
    clients.push(await openSsh(server, `p${clients.length}`, 'pong --p1 ai-normal --p2 ai-normal --points 99'));
  return clients;
}

async function microsecondsEach(server, clients) {
  const { cpu, rates } = await measured(server, clients, () => sleep(20_000));
  return (10_000 * cpu) / sum(rates);
}

export const run = () =>
  onOneCore(async (ours) => {
    const bare = await startServer({ script: packageFile('test/bench/floor-server.cjs') });
    const [ourClients, bareClients] = await Promise.all([fill(ours), fill(bare)]);
    await sleep(10_000);
    const [cost, floor] = await Promise.all([microsecondsEach(ours, ourClients), microsecondsEach(bare, bareClients)]);
    note('A frame of bare ssh2', floor, 'µs');
    figure('CPU for a frame of Pong, over bare ssh2', cost / floor, 'times', lower('ratio'));
  });
