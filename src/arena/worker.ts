// The entry point of a worker thread.
export { runBatch } from './jobs.ts';
