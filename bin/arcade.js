#!/usr/bin/env node
// CommonJS, here and in dist/: starting Node's ES module loader would delay the first frame by a fifth.
const bundle = require('./bundle.js');

// npx runs `prepare` only once for a folder, so a new clone or a pull in the same place is built from here.
if (bundle.needsBuild(process.env.npm_command === 'exec')) {
  const { spawnSync } = require('node:child_process');
  const { status } = spawnSync(process.execPath, [`${__dirname}/build.mjs`], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}
bundle.start();
