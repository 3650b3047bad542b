// The benchmark: `npm run bench -- [--quick] [parts]`. `baseline` and `master` name all the parts that begin so.
//
// A part (parts.ts) is a function that prints figures beside their targets (figures.ts). Each runs in a process of its
// own (part.ts), so that none inherits a heap or compiled code, and one that fails does not stop the rest. The parts
// that only count go first, one to a core. Those that time something follow one by one, and need a quiet machine.
// `--quick` runs the same code on the smaller sample of each `size(whole, quick)`.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, cpus } from 'node:os';
import { unknownName } from '../../src/base/errors.ts';
import { packageFile } from '../../src/paths.ts';
import { QUICK, size, VERDICTS } from './figures.ts';
import { COUNTING, TIMING } from './parts.ts';
import { timed } from './usage.ts';

const PARTS = { ...COUNTING, ...TIMING };
const running = new Set();

const clock = (seconds) => `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;

function partsNamed(word) {
  const names = word in PARTS ? [word] : Object.keys(PARTS).filter((name) => name.startsWith(`${word}-`));
  if (names.length > 0) return names;
  console.error(unknownName('part', word, Object.keys(PARTS)).message);
  process.exit(2);
}

/** A part leads a process group, so that its servers and bots end with it. */
function end(child) {
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

/** Prints a part's output in one piece. Returns its lines, and why it failed if it did. */
async function run(name) {
  const [file, part, usualSeconds] = PARTS[name];
  const args = ['--expose-gc', '--import', 'tsx', packageFile('test/bench/part.ts'), file, part];
  const child = spawn(process.execPath, QUICK ? [...args, '--quick'] : args, {
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  running.add(child.on('exit', () => end(child)));
  let [output, failure] = ['', undefined];
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const mostSeconds = 300 + size(4, 1) * usualSeconds;
  const limit = setTimeout(() => {
    failure = `it had not ended after ${clock(mostSeconds)}`;
    end(child);
  }, 1000 * mostSeconds);
  const [seconds, [code, signal]] = await timed(() => once(child, 'close'));
  clearTimeout(limit);
  running.delete(child);
  if (code !== 0) failure ??= /^\w*Error\b.*/m.exec(output)?.[0] ?? `it ended with ${signal ?? code}`;
  console.log(`\n${name} (${clock(seconds)})\n${output.trimEnd()}${failure ? `\n  FAILED: ${failure}` : ''}`);
  return { name, lines: output.split('\n'), failure };
}

async function phase(title, names, lanes) {
  if (names.length === 0) return [];
  console.log(`\n======== ${title} ========`);
  const [waiting, results] = [[...names], []];
  const lane = async () => {
    while (waiting.length > 0) results.push(await run(waiting.shift()));
  };
  const [seconds] = await timed(() => Promise.all(Array.from({ length: lanes }, lane)));
  console.log(`\nThose parts took ${clock(seconds)}.`);
  return results;
}

function sumUp(results) {
  const [met, missed, open] = [VERDICTS.met, VERDICTS.missed, VERDICTS.open].map((verdict) =>
    results.flatMap(({ name, lines }) =>
      lines.filter((line) => line.endsWith(`  ${verdict}`)).map((line) => `${name}:${line.replace(/ {2,}/g, '  ')}`),
    ),
  );
  const failed = results.filter(({ failure }) => failure).map(({ name, failure }) => `${name}:  FAILED: ${failure}`);
  console.log(`\nTargets met: ${met.length}. Missed: ${missed.length}. Parts that failed: ${failed.length}.`);
  if (QUICK) console.log(`Not judged, since the samples were small: ${open.length}.`);
  for (const line of [...missed, ...failed]) console.log(`  ${line}`);
  if (missed.length + failed.length > 0) process.exitCode = 1;
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
process.on('exit', () => running.forEach(end));

const asked = process.argv
  .slice(2)
  .filter((word) => word !== '--quick')
  .flatMap(partsNamed);
const chosen = (parts) => Object.keys(parts).filter((name) => asked.length === 0 || asked.includes(name));
const longestFirst = chosen(COUNTING).sort((a, b) => COUNTING[b][2] - COUNTING[a][2]);

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0].model}`);
if (QUICK) console.log('The quick form: its samples are small, and it judges no target that needs a whole one.');
sumUp([
  ...(await phase('Counting: other work on the machine changes nothing', longestFirst, availableParallelism())),
  ...(await phase('Timing: keep the machine quiet from here on', chosen(TIMING), 1)),
]);
