import { execFileSync, spawnSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { isStale } from '../../bin/stale.js';

function buildIfStale() {
  if (isStale()) execFileSync(process.execPath, ['bin/build.mjs'], { stdio: 'inherit' });
}

export default function setUp(project) {
  // However vitest was started, and for each run while it watches.
  buildIfStale();
  project.onTestsRerun(buildIfStale);
  // A version manager's `python3` is a script that takes ten times as long to start, and the tests start a thousand.
  const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' });
  if (python.status === 0) process.env.PATH = dirname(python.stdout.trim()) + delimiter + process.env.PATH;
}
