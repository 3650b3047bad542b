import { Worker } from 'node:worker_threads';

/** It needs a thread, since a long step keeps the main one from seeing that the pipe has closed. */
const WATCH = `
  const { pid, ppid } = process;
  setInterval(() => {
    try {
      process.kill(require('node:worker_threads').workerData, 0);
      if (process.ppid === ppid) return;
    } catch {}
    process.kill(pid, 'SIGKILL');
  }, 250);`;

/** Ends this process when the one in ARCADE_PARENT has ended, which may have started it through others. */
export function watchParent(): void {
  const parent = Number(process.env.ARCADE_PARENT);
  if (parent > 0) new Worker(WATCH, { eval: true, workerData: parent, stdout: true, stderr: true }).unref();
}
