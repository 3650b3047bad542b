// The benchmark: `npm run bench -- [parts]`.
//
// A part (parts.ts) prints figures beside the manual's (figures.ts). Each runs in a process of its own (part.ts), so
// that none inherits a heap or compiled code, and one that fails does not stop the rest.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { unknownName } from '../../src/base/errors.ts';
import { packageFile } from '../../src/paths.ts';
import { VERDICTS } from './figures.ts';
import { SLOW, USUAL } from './parts.ts';
import { timed } from './usage.ts';

/** Only a part that hangs takes this long. */
const MOST_MINUTES = { usual: 10, slow: 60 };

let running;

const clock = (seconds) => `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;

/** A part leads a process group, so that its servers and bots end with it. */
function endPart() {
  try {
    if (running) process.kill(-running.pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
  running = undefined;
}

/** Returns a part's lines. If it has failed, the last one says so. */
async function run(name) {
  console.log(`\n${name}`);
  const args = ['--expose-gc', '--import', 'tsx', packageFile('test/bench/part.ts'), name];
  running = spawn(process.execPath, args, { detached: true, stdio: ['ignore', 'pipe', 'inherit'] }).on('exit', endPart);
  let output = '';
  running.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
    process.stdout.write(text);
  });
  const limit = setTimeout(endPart, 60_000 * MOST_MINUTES[SLOW.includes(name) ? 'slow' : 'usual']);
  const [seconds, [code, signal]] = await timed(() => once(running, 'close'));
  clearTimeout(limit);
  console.log(`  That took ${clock(seconds)}.`);
  const failure = code === 0 ? [] : [` The part ended with ${signal ?? code}  ${VERDICTS.worse}`];
  return [...output.split('\n'), ...failure].map((line) => `${name}:${line.replace(/ {2,}/g, '  ')}`);
}

function list(heading, lines, verdict) {
  const found = lines.filter((line) => line.endsWith(`  ${verdict}`));
  console.log(`\n${heading}: ${found.length}`);
  for (const line of found) console.log(`  ${line.slice(0, -verdict.length).trimEnd()}`);
  return found.length;
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
process.on('exit', endPart);

const [asked, known] = [process.argv.slice(2), [...USUAL, ...SLOW]];
for (const word of asked.filter((one) => !known.includes(one))) {
  console.error(unknownName('part', word, known).message);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0].model}. Keep it quiet.`);
const lines = [];
for (const name of asked.length > 0 ? asked : USUAL) lines.push(...(await run(name)));
list('Aims that are still unmet', lines, VERDICTS.unmet);
process.exitCode = Math.min(1, list('Clearly worse than the manual says', lines, VERDICTS.worse));
console.log(`\n${process.exitCode ? 'FAILED' : 'Passed'} in ${clock(process.uptime())}.`);
