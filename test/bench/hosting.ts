// The built server on one core, and people to play on it.

import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { BIN, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';
import { visit } from './client.ts';
import { requirePrograms } from './programs.ts';
import { cpuPercent, probe } from './usage.ts';

const CORES = availableParallelism();

const pin = (pid, cores) => CORES > 1 && spawnSync('taskset', ['-a', '-p', '-c', cores, `${pid}`]).status === 0;

/** A server that has the last core. */
export async function startServer({ script = BIN, home = scratch(), flags = '' } = {}) {
  const { env, read } = probe();
  const limits = '--max-clients 1000 --max-per-address 1000 --max-rooms 1000';
  const server = await serve(`${limits} ${flags}`, { node: [script], home, env });
  if (!pin(server.child.pid, `${CORES - 1}`)) console.log('  The server could not be held to one core.');
  return { ...server, usage: () => read(server.child.pid) };
}

/** Runs `work` with such a server. This process and its clients get the other cores. */
export async function onOneCore(work, settings = {}) {
  requirePrograms('taskset', 'ssh', 'ssh-keygen');
  const server = await startServer(settings);
  pin(process.pid, `0-${CORES - 2}`);
  try {
    return await work(server);
  } finally {
    pin(process.pid, `0-${CORES - 1}`);
    await stopServers();
  }
}

/**
 * Someone who plays Pong against the AI, and turns the paddle round four times a second. A frame in
 * which no cell changes is not sent, so the paddle must never rest.
 */
export async function player(server, name, connect = visit) {
  const visitor = await connect(server, name, 'pong --p1 human --p2 ai-easy --points 99 --steer glide');
  let turns = 0;
  visitor.type('\r');
  // The first of two keys brakes.
  const typing = setInterval(() => visitor.type(turns++ % 2 ? 'ww' : 'ss'), 245 + 10 * Math.random());
  visitor.output.on('close', () => clearInterval(typing));
  return visitor;
}

/** Each visitor's frames a second, and the server's share of a core in percent, while `work` goes on. */
export async function measured(server, visitors, work) {
  const before = await server.usage();
  const [start, frames] = [performance.now(), visitors.map((visitor) => visitor.frames)];
  await work();
  const seconds = (performance.now() - start) / 1000;
  const rates = visitors.map((visitor, at) => (visitor.frames - frames[at]) / seconds);
  const after = await server.usage();
  return { rates, cpu: cpuPercent(before, after), peakMb: after.peakMb };
}
