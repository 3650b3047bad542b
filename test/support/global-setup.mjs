import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { isStale } from '../../bin/stale.js';

function buildIfStale() {
  if (isStale()) execFileSync(process.execPath, ['bin/build.mjs'], { stdio: 'inherit' });
}

export default function setUp(project) {
  // However vitest was started, and for each run while it watches.
  buildIfStale();
  project.onTestsRerun(buildIfStale);
  // As after an install. The commands that it prints then start with `arcade`.
  const tools = mkdtempSync(join(tmpdir(), 'arcade-path-'));
  symlinkSync(resolve('bin/arcade.js'), join(tools, 'arcade'));
  process.env.PATH = tools + delimiter + process.env.PATH;
  // A version manager's `python3` is a script that takes ten times as long to start, and the tests start hundreds.
  const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' });
  if (python.status === 0) process.env.PATH = dirname(python.stdout.trim()) + delimiter + process.env.PATH;
  return () => rmSync(tools, { recursive: true });
}
