// Preloaded into a measured process. On SIGUSR2, and at exit, it writes down what the process has used.
const { writeFileSync, renameSync } = require('node:fs');

function report() {
  const { user, system } = process.cpuUsage();
  const usage = { at: performance.now(), cpuMs: (user + system) / 1000, peakMb: process.resourceUsage().maxRSS / 1000 };
  writeFileSync(`${process.env.PROBE}.new`, JSON.stringify(usage));
  renameSync(`${process.env.PROBE}.new`, process.env.PROBE);
}

if (require('node:worker_threads').isMainThread) process.on('SIGUSR2', report).on('exit', report);
