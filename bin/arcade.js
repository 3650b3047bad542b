#!/usr/bin/env node
// CommonJS, here and in dist/: starting Node's ES module loader would delay the first frame by a fifth.
require('./bundle.js').start();
