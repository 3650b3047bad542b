// The entry of each worker thread.
import { Failure } from '../base/errors.ts';
import { runBatch, type TaskBatch } from './jobs.ts';

/** A Failure comes back as its message, because an error loses its class on the way between threads. */
export function work(batch: TaskBatch): Promise<unknown[] | string> {
  return runBatch(batch).catch((error) => (error instanceof Failure ? error.message : Promise.reject(error)));
}
