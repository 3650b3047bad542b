import type { Piscina } from 'piscina';
import { Failure } from '../engine/errors.ts';
import { packageFile } from '../paths.ts';
import { type Batch, type Job, type ResultOf, runBatch, sizeOf } from './jobs.ts';

/** Starting workers takes about this long, so a run that is over sooner goes without. */
const WORKERS_AFTER_MS = 200;
/** Batches grow until they take this long: enough to hide the cost of a message, and no more. */
const BATCH_MS = 60;

type Lane = (batch: Batch) => Promise<unknown[]>;

/** Runs jobs on this thread and on `threads - 1` workers. Results come in order, so threads never show in them. */
export class Pool {
  private readonly lanes: Lane[] = [runBatch];
  private readonly timer: NodeJS.Timeout | undefined;
  private workers: Piscina | undefined;
  private onNewLane: ((lane: Lane) => void) | undefined;
  private closed = false;

  constructor(private readonly threads: number) {
    if (threads > 1) this.timer = setTimeout(() => this.startWorkers(), WORKERS_AFTER_MS);
  }

  run<J extends Job>(job: J, onProgress?: (done: number, total: number) => void): Promise<ResultOf<J>[]> {
    const total = sizeOf(job);
    const results = new Array<ResultOf<J>>(total);
    let [next, done] = [0, 0];
    const work = async (lane: Lane): Promise<void> => {
      for (let size = 1; next < total && !this.closed; ) {
        const from = next;
        next += Math.min(size, Math.ceil((total - next) / (2 * this.threads)));
        const start = performance.now();
        const batch = await lane({ job, from, to: next });
        for (const [offset, result] of batch.entries()) results[from + offset] = result as ResultOf<J>;
        done += batch.length;
        onProgress?.(done, total);
        size = Math.max(1, Math.min(4 * size, Math.floor((batch.length * BATCH_MS) / (performance.now() - start))));
      }
    };
    return new Promise((resolve, reject) => {
      this.onNewLane = (lane) => work(lane).then(() => done === total && resolve(results), reject);
      for (const lane of this.lanes.toReversed()) this.onNewLane(lane);
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.workers?.destroy();
  }

  private async startWorkers(): Promise<void> {
    const { Piscina } = await import('piscina');
    if (this.closed) return;
    const count = this.threads - 1;
    const filename = packageFile('dist/worker.cjs');
    // Without `atomics` off, an idle worker would block its event loop, and with it the clean-up after a bot.
    const workers = new Piscina({
      filename,
      name: 'work',
      minThreads: count,
      maxThreads: count,
      atomics: 'disabled',
    });
    this.workers = workers;
    const lane: Lane = async (batch) => {
      const results = await workers.run(batch);
      if (typeof results === 'string') throw new Failure(results);
      return results;
    };
    for (let i = 0; i < count; i++) {
      this.lanes.push(lane);
      this.onNewLane?.(lane);
    }
  }
}

export async function withPool<T>(threads: number, use: (pool: Pool) => Promise<T>): Promise<T> {
  const pool = new Pool(threads);
  try {
    return await use(pool);
  } finally {
    await pool.close();
  }
}
