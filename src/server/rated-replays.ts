// The replays of rated matches, by the ids that the ladder publishes. A visitor's id is only ever looked up, and is
// never part of a path. No message names a file of the host's.

import { Failure, orElse } from '../base/errors.ts';
import { openReplay } from '../replay/open.ts';
import type { Replay } from '../replay/replay.ts';
import { attempt, type ServerContext } from './context.ts';

export function ratedReplayPath({ rated }: ServerContext, id: string): string {
  if (!rated) throw new Failure('This server keeps no ladder, and so no replays. Its host can start it with --ladder.');
  const isKnown = rated.ladder.results.some(({ replays }) => replays.includes(id));
  const stored = isKnown ? orElse(() => rated.replayStore.list(), []).find(({ name }) => name === id) : undefined;
  if (!stored) throw new Failure('There is no such replay here. `ladder --json` gives the ids, in each result.');
  return stored.path;
}

export function openRatedReplay(context: ServerContext, id: string): Replay {
  const path = ratedReplayPath(context, id);
  const replay = attempt(context.log, () => openReplay(path));
  if (!replay) throw new Failure('That replay is damaged');
  return replay;
}
