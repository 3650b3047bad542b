import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, messageOf } from '../base/errors.ts';
import type { Match } from '../engine/match.ts';
import type { Ending } from '../replay/format.ts';
import { Tape } from '../replay/recorder.ts';
import { shellWord } from '../seats/bots/quoting.ts';
import type { Entrant } from '../seats/entrant.ts';
import { keepEarlier } from '../store/keep.ts';

/** Starts recording a match. Returns the way to write its file, which gives the path. */
export function recordInto(
  folder: string,
  match: Match,
  players: readonly Pick<Entrant, 'name' | 'digest' | 'weights'>[],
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
    try {
      const { text } = tape;
      keepEarlier(path, text);
      writeFileSync(path, text);
    } catch (error) {
      throw new Failure(`Cannot write the replay ${path}: ${messageOf(error)}`);
    }
    return path;
  };
}

export function makeReplayFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true });
    return path;
  } catch (error) {
    throw new Failure(`Cannot make the folder for replays: ${messageOf(error)}`);
  }
}

/** A slow bot plays differently live, so this is the way to see the very match. */
export function replayCommand(path: unknown): string {
  return `arcade replay ${shellWord(String(path).replace(/^-/, './-'))}`;
}
