import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, utimesSync } from 'node:fs';
import { scoreFile } from '../../src/store/scores.ts';
import { bundled } from '../support/bundled.ts';

/** Makes a lock look a minute old. One that is not there yet is made as the released version leaves it. */
export function staleLock(path) {
  const then = new Date(Date.now() - 60_000);
  mkdirSync(`${path}.lock`, { recursive: true });
  utimesSync(`${path}.lock`, then, then);
}

/** Processes that each save one win under their own name, all at the same moment, whenever they are given a file. */
export async function startWriters(count) {
  const script = bundled('test/store/save-when-told.ts');
  const stdio = ['ignore', 'inherit', 'inherit', 'ipc'];
  const writers = Array.from({ length: count }, () => spawn(process.execPath, [script], { stdio }));
  const answers = () => Promise.all(writers.map(async (writer) => (await once(writer, 'message'))[0]));
  await answers();
  return {
    /** The paths all lead to one file. Returns how many were told that it was saved, and how many of those are in it. */
    async save(...paths) {
      for (const [index, writer] of writers.entries()) writer.send([paths[index % paths.length], `player-${index}`]);
      const told = (await answers()).filter(Boolean);
      const { records } = scoreFile(paths[0]).read();
      const kept = told.filter((name) => records.some((record) => record.name === name && record.wins === 1));
      return { told: told.length, kept: kept.length };
    },
    stop() {
      for (const writer of writers) writer.kill();
    },
  };
}
