#!/usr/bin/env node
// CommonJS, here and in dist/: starting Node's ES module loader would delay the first frame by a fifth.
const { existsSync } = require('node:fs');

const main = `${__dirname}/../dist/main.cjs`;
const build = `${__dirname}/build.mjs`;

// Only a checkout can be built. npx runs `prepare` just once for a folder, so a pull in the same place is built here.
if (
  existsSync(build) &&
  (!existsSync(main) || (process.env.npm_command === 'exec' && require('./stale.js').isStale()))
) {
  const { status } = require('node:child_process').spawnSync(process.execPath, [build], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}
const [word] = process.argv.slice(2);
const ownBundle = `${__dirname}/../dist/${word === undefined ? 'home' : `only-${word}`}.cjs`;
require(/^[a-z]+$/.test(word ?? 'home') && existsSync(ownBundle) ? ownBundle : main);
