// Many writers that find one stale lock together, while every core is busy.

import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { staleLock, startWriters } from '../store/writers.ts';
import { scratch } from '../support/pty.ts';
import { figure, median, NEVER, size } from './figures.ts';

const WRITERS = size(20, 5);
const ROUNDS = size(20, 2);

export async function store() {
  const writers = await startWriters(WRITERS);
  const load = Array.from({ length: 2 * availableParallelism() }, () => new Worker('for (;;);', { eval: true }));
  const rounds = [];
  try {
    while (rounds.length < ROUNDS) {
      const path = join(scratch(), 'scores.json');
      staleLock(path);
      const start = performance.now();
      rounds.push({ ...(await writers.save(path)), ms: performance.now() - start });
    }
  } finally {
    writers.stop();
    await Promise.all(load.map((worker) => worker.terminate()));
  }
  const lossy = rounds.filter(({ kept }) => kept !== WRITERS).length;
  figure(`${WRITERS} writers after a stale lock, rounds in which a score was not kept`, lossy, `of ${ROUNDS}`, NEVER);
  figure('... and the median time until all have saved', median(rounds.map(({ ms }) => ms)), 'ms');
}
