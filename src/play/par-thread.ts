import type { Worker } from 'node:worker_threads';
import { PAR_PLAYERS, type ParRequest, type ParScore, type ParSource } from './par.ts';

interface Job {
  request: ParRequest;
  askers: { isWanted(): boolean; resolve(score: ParScore | undefined): void }[];
}

/** A server's visitors all ask for the same days. */
const KEPT_RESULTS = 300;

/** A match with a time limit is a daily, whose medal waits for it. Of the rest, the weaker AIs are done sooner. */
const rankOf = ({ request: { maxTicks, players, seat } }: Job): number =>
  maxTicks === undefined ? PAR_PLAYERS.indexOf(players[seat]) : -1;

/** Plays one match at a time on one thread, which starts with the first and never keeps the process alive. */
export function parThread(script: string): ParSource {
  const known = new Map<string, ParScore>();
  const jobs = new Map<string, Job>();
  let worker: Worker | undefined;
  let running: string | undefined;

  const settle = (key: string, score: ParScore | undefined): void => {
    if (known.size >= KEPT_RESULTS) known.clear();
    if (score) known.set(key, score);
    for (const { resolve } of jobs.get(key)?.askers ?? []) resolve(score);
    jobs.delete(key);
  };
  const finish = (score?: ParScore): void => {
    if (running) settle(running, score);
    running = undefined;
    next();
  };
  const start = (): Worker => {
    const thread = new (process.getBuiltinModule('node:worker_threads').Worker)(script, { execArgv: [] });
    thread.on('message', finish).on('error', () => {
      worker = undefined;
      finish();
    });
    thread.unref();
    return thread;
  };
  const next = (): void => {
    for (const [key, { askers }] of jobs)
      if (key !== running && !askers.some(({ isWanted }) => isWanted())) settle(key, undefined);
    const [first] = [...jobs].sort(([, a], [, b]) => rankOf(a) - rankOf(b));
    if (running || !first) return;
    [running] = first;
    worker ??= start();
    worker.postMessage(first[1].request);
  };

  return async (request, isWanted) => {
    const key = JSON.stringify(request);
    return (
      known.get(key) ??
      new Promise((resolve) => {
        jobs.set(key, { request, askers: [...(jobs.get(key)?.askers ?? []), { isWanted, resolve }] });
        // The frame that asked goes out first.
        setImmediate(next);
      })
    );
  };
}
