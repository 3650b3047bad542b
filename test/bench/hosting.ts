// The built server on one core, and people to play on it.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { BIN, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';
import { visit } from './client.ts';
import { requirePrograms } from './programs.ts';
import { probe } from './usage.ts';

const CORES = availableParallelism();

const pin = (pid, cores) => CORES > 1 && spawnSync('taskset', ['-a', '-p', '-c', cores, `${pid}`]).status === 0;

/** Runs `work` with a server that has the last core. This process gets the others. */
export async function onOneCore(work, home = scratch(), flags = '') {
  requirePrograms('taskset');
  const { env, read } = probe();
  const envFile = join(scratch(), 'env');
  const lines = Object.entries(env).map(([name, value]) => `${name}='${value}'\n`);
  writeFileSync(envFile, lines.join(''));
  const node = [`--env-file=${envFile}`, process.env.ARCADE_BIN ?? BIN];
  const server = await serve(`--max-clients 1000 --max-per-address 1000 --max-rooms 1000 ${flags}`, { node, home });
  if (!pin(server.child.pid, `${CORES - 1}`)) console.log('  The server could not be held to one core.');
  pin(process.pid, `0-${CORES - 2}`);
  try {
    return await work({ ...server, usage: () => read(server.child.pid) });
  } finally {
    pin(process.pid, `0-${CORES - 1}`);
    await stopServers();
  }
}

/**
 * Someone who plays Pong against the AI, serves at once, and turns the paddle round four times a second. A frame in
 * which no cell changes is not sent, so the paddle must never rest.
 */
export async function player(port, name) {
  const visitor = await visit(port, name, 'pong --p1 human --p2 ai-easy --points 99 --steer glide');
  let [waits, turns] = [true, 0];
  visitor.channel.on('data', (bytes) => {
    waits ||= bytes.includes('Space');
  });
  const typing = setInterval(
    () => {
      // The first of two keys brakes.
      visitor.type((turns++ % 2 ? 'ww' : 'ss') + (waits ? '\r' : ''));
      waits = false;
    },
    245 + 10 * Math.random(),
  );
  visitor.socket.on('close', () => clearInterval(typing));
  return visitor;
}

/** Each visitor's frames a second, and the server's share of a core in percent, while `work` goes on. */
export async function measured(server, visitors, work) {
  const before = await server.usage();
  const [start, frames] = [performance.now(), visitors.map((visitor) => visitor.frames)];
  const own = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(own);
  const seconds = (performance.now() - start) / 1000;
  const rates = visitors.map((visitor, at) => (visitor.frames - frames[at]) / seconds);
  const after = await server.usage();
  return {
    rates,
    clientCpu: (user + system) / seconds / 10_000,
    cpu: (100 * (after.cpuMs - before.cpuMs)) / (after.at - before.at),
    peakMb: after.peakMb,
  };
}
