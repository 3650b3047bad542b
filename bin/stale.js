const { readdirSync, statSync } = require('node:fs');

const root = `${__dirname}/..`;
const changedAt = (path) => statSync(`${root}/${path}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Whether anything that goes into dist/ is newer than it. Folders count, since a deletion changes only them. */
exports.isStale = () => {
  const built = changedAt('dist/main.cjs');
  const sources = readdirSync(`${root}/src`, { recursive: true }).map((name) => `src/${name}`);
  return ['src', ...sources, 'bin/build.mjs', 'package.json'].some((path) => changedAt(path) > built);
};
