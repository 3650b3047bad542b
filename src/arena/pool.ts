import type { Piscina } from 'piscina';
import { Failure } from '../base/errors.ts';
import { packageFile } from '../paths.ts';
import { type PoolJob, type ResultOf, runBatch, type TaskBatch, type TaskOf } from './jobs.ts';

/** Starting workers takes about this long, so a run that is over sooner goes without. */
const WORKERS_AFTER_MS = 200;
/** Batches grow until they take this long: enough to hide the cost of a message, and no more. */
const BATCH_MS = 60;
const MAX_BATCH = 1000;

type Lane = (batch: TaskBatch) => Promise<unknown[]>;

/** Runs jobs on this thread and on `threads - 1` workers. Each result comes with its task's number, so threads never show. */
export class Pool {
  private readonly lanes: Lane[] = [runBatch];
  private readonly timer: NodeJS.Timeout | undefined;
  private workers: Piscina | undefined;
  private onNewLane: ((lane: Lane) => void) | undefined;
  private closed = false;
  private readonly underWay = new Set<Promise<unknown>>();
  /** Set while a task waits to run alone, or runs. */
  private exclusive: Promise<unknown> | undefined;

  constructor(private readonly threads: number) {
    if (threads > 1) this.timer = setTimeout(() => this.startWorkers(), WORKERS_AFTER_MS);
  }

  async run<J extends PoolJob>(job: J, tasks: readonly TaskOf<J>[]): Promise<ResultOf<J>[]> {
    const results = new Array<ResultOf<J>>(tasks.length);
    const take = (from: number, some: ResultOf<J>[]): void => void results.splice(from, some.length, ...some);
    await this.each(job, tasks.length, (at) => tasks[at], take);
    return results;
  }

  /** Runs one task when those under way have ended, and starts no other until it has. Undefined once closed. */
  async alone<J extends PoolJob>(job: J, task: TaskOf<J>): Promise<ResultOf<J> | undefined> {
    while (this.exclusive) await this.exclusive;
    const results = Promise.allSettled(this.underWay).then(() => (this.closed ? [] : runBatch({ job, tasks: [task] })));
    this.exclusive = Promise.allSettled([results]).then(() => {
      this.exclusive = undefined;
    });
    return (await results)[0] as ResultOf<J> | undefined;
  }

  /** Hands results to `take` as they come, which is roughly in order. A thread waits for it before it goes on. */
  each<J extends PoolJob>(
    job: J,
    total: number,
    taskAt: (at: number) => TaskOf<J>,
    take: (from: number, results: ResultOf<J>[]) => void | Promise<void>,
  ): Promise<void> {
    /** The ranges of tasks that nobody has, in order. */
    const open = total > 0 ? [{ from: 0, to: total }] : [];
    const idle: Lane[] = [];
    let done = 0;
    const work = async (lane: Lane): Promise<void> => {
      for (let size = 1; open.length > 0 && !this.closed; ) {
        if (this.exclusive) {
          await this.exclusive;
          continue;
        }
        const [range] = open;
        const { from } = range;
        const count = Math.min(size, Math.ceil((range.to - from) / (2 * this.threads)));
        range.from += count;
        if (range.from === range.to) open.shift();
        const start = performance.now();
        const batch = lane({ job, tasks: Array.from({ length: count }, (_, at) => taskAt(from + at)) });
        this.underWay.add(batch);
        const results = await batch.finally(() => this.underWay.delete(batch));
        const fitting = Math.floor((results.length * BATCH_MS) / (performance.now() - start));
        size = results.length < count ? 1 : Math.max(1, Math.min(4 * size, fitting, MAX_BATCH));
        if (results.length < count) {
          open.push({ from: from + results.length, to: from + count });
          open.sort((a, b) => a.from - b.from);
          for (const other of idle.splice(0)) this.onNewLane?.(other);
        }
        if (!this.closed) await take(from, results as ResultOf<J>[]);
        done += results.length;
      }
      idle.push(lane);
    };
    return new Promise((resolve, reject) => {
      this.onNewLane = (lane) => work(lane).then(() => done === total && resolve(), reject);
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
