// The files that a run writes. Each is checked before the first match, and none destroys anything.
import { existsSync, fstatSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { CSV_START } from '../arena/csv.ts';
import { orFail, UsageError } from '../base/errors.ts';
import { makeReplayFolder } from '../replay/folder.ts';
import { realPath } from '../store/real-path.ts';
import { checkMediaOutput, checkOwnOutput, checkWritable } from './output-files.ts';
import type { RunFlags } from './run-flags.ts';

/** By its flag, each file or folder that a run reads or writes, besides its bots. */
export function filesOf({
  csv,
  html,
  replays,
  botLog,
  seedsFile,
  resume = [],
}: RunFlags): [flag: string, path: string][] {
  const named = { '--csv': csv, '--html': html, '--bot-log': botLog, '--replays': replays, '--seeds-file': seedsFile };
  return [
    ...Object.entries(named).filter((entry): entry is [string, string] => entry[1] !== undefined),
    ...resume.map((path): [string, string] => ['--resume', path]),
  ];
}

/** The same for all ways to a file. */
function identityOf(path: string): string {
  return orFail(`Cannot use ${path}`, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.dev} ${stats.ino}` : realPath(path);
  });
}

function checkApart(flags: RunFlags): void {
  const output = fstatSync(process.stdout.fd);
  const users = new Map(output.isFile() ? [[`${output.dev} ${output.ino}`, 'standard output']] : []);
  const entrants = flags.entrants !== undefined && existsSync(flags.entrants) && realPath(flags.entrants) + sep;
  for (const [flag, path] of filesOf(flags)) {
    const identity = identityOf(path);
    const other = users.get(identity) ?? flag;
    if (other !== flag) throw new UsageError(`${other} and ${flag} are both ${path}. Give each a file of its own.`);
    users.set(identity, flag);
    if (entrants && (realPath(path) + sep).startsWith(entrants))
      throw new UsageError(`${path} is in the --entrants folder, where it would be an entrant. Put it elsewhere.`);
  }
}

/** Fails now, and not after the matches, if something could not be written or would be lost. */
export function checkRunFiles(flags: RunFlags): void {
  const { replays, csv, html, shard, resume = [] } = flags;
  if (shard && resume.length !== 1) throw new UsageError('--shard needs one journal of its own: add --resume FILE.');
  checkApart(flags);
  for (const path of resume) checkOwnOutput('--resume', path);
  if (csv !== undefined && !shard) {
    checkOwnOutput('--csv', csv, { start: CSV_START, kind: 'a CSV that the arcade wrote' });
    checkWritable(csv, true);
  }
  if (html !== undefined && !shard) checkMediaOutput('--html', html);
  if (replays !== undefined) makeReplayFolder(replays);
}
