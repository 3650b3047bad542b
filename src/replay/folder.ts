// A folder that gets a replay of each match of a run, or of each episode of an environment.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { orFail } from '../base/errors.ts';
import type { Match } from '../engine/match.ts';
import type { Weights } from '../games/models.ts';
import { keepEarlier } from '../store/keep.ts';
import type { Ending } from './format.ts';
import { Tape } from './recorder.ts';

/** Starts recording a match. Returns the way to write its file, which gives the path. */
export function recordInto(
  folder: string,
  match: Match,
  players: readonly { name: string; digest?: string; weights?: Weights }[],
  botSeed?: number,
): (ending: Ending) => string {
  const names = players.map(({ name }) => name);
  const versions = players.flatMap(({ digest, weights }) => digest ?? weights?.join() ?? []);
  const tape = new Tape(match, names, { botSeed });
  return (ending) => {
    tape.end(ending);
    // Names are users' text, so they go into the path only as a hash. Other line-ups, rules and bots get other files.
    const { createHash } = process.getBuiltinModule('node:crypto');
    const hash = createHash('sha256')
      .update(JSON.stringify([names, match.options, ...versions]))
      .digest('hex');
    const path = join(folder, `${match.rules.id}-${hash.slice(0, 12)}-${match.seed}.replay`);
    orFail(`Cannot write the replay ${path}`, () => {
      const { text } = tape;
      keepEarlier(path, text);
      writeFileSync(path, text);
    });
    return path;
  };
}

export function makeReplayFolder(path: string): string {
  return orFail('Cannot make the folder for replays', () => {
    mkdirSync(path, { recursive: true });
    return path;
  });
}
