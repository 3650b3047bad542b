import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, messageOf } from '../engine/errors.ts';
import { hashOf } from '../engine/hash.ts';
import type { Match } from '../engine/match.ts';
import type { Ending } from '../replay/format.ts';
import { Recorder } from '../replay/recorder.ts';
import type { MatchRecord } from './record.ts';

/** Starts recording a match. Returns the way to write its file, which gives the path. */
export function recordInto(folder: string, match: Match, names: readonly string[]): (record: MatchRecord) => string {
  let text = '';
  const recorder = new Recorder(match, names, (line) => {
    text += line;
  });
  return ({ ended, reason, forfeitedBy, winner }) => {
    recorder.end({ ended, ...(ended === 'forfeit' && { reason, forfeitedBy, winner }) } as Ending);
    // Names are users' text, so they go into the path only as a hash. Other line-ups and rules get other files.
    const path = join(
      folder,
      `${match.rules.id}-${hashOf(JSON.stringify([names, match.options]))}-${match.seed}.replay`,
    );
    try {
      writeFileSync(path, text);
    } catch (error) {
      throw new Failure(`Cannot write the replay ${path}: ${messageOf(error)}`);
    }
    return path;
  };
}
