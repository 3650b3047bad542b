import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/paths.ts';
import { until } from '../support/emulator.ts';
import { scratch } from '../support/pty.ts';

/** Give `env` to a command, and `read` says what it has used. Pass its pid while it is still running. */
export function probe() {
  const file = join(scratch(), 'usage');
  return {
    env: { PROBE: file, NODE_OPTIONS: `--require "${packageFile('test/bench/probe.cjs')}"` },
    async read(pid) {
      if (pid) process.kill(pid, 'SIGUSR2');
      await until(() => existsSync(file));
      const usage = JSON.parse(readFileSync(file, 'utf8'));
      rmSync(file);
      return usage;
    },
  };
}

/** The share of a core between two readings. */
export const cpuPercent = (before, after) => (100 * (after.cpuMs - before.cpuMs)) / (after.at - before.at);

/** The heap and the typed arrays that are still in use. */
export function heapMb() {
  // Typed arrays are given back one collection late.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [(performance.now() - start) / 1000, result];
}
