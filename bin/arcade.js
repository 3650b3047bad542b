#!/usr/bin/env node
// CommonJS, here and in dist/: starting Node's ES module loader would delay the first frame by a fifth.
const { existsSync, readdirSync, statSync } = require('node:fs');

const main = `${__dirname}/../dist/main.cjs`;
const build = `${__dirname}/build.mjs`;

function isStale() {
  const source = `${__dirname}/../src`;
  const built = statSync(main).mtimeMs;
  return readdirSync(source, { recursive: true }).some((name) => statSync(`${source}/${name}`).mtimeMs > built);
}

// Only a checkout can be built. npx runs `prepare` just once for a folder, so a pull in the same place is built here.
if (existsSync(build) && (!existsSync(main) || (process.env.npm_command === 'exec' && isStale()))) {
  const { status } = require('node:child_process').spawnSync(process.execPath, [build], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}
const [word] = process.argv.slice(2);
const ownBundle = `${__dirname}/../dist/${word === undefined ? 'home' : `play-${word}`}.cjs`;
require(/^[a-z]+$/.test(word ?? 'home') && existsSync(ownBundle) ? ownBundle : main);
