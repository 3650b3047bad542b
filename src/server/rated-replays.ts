// The replays of rated matches, by the ids that the ladder publishes. A visitor's id is only ever looked up, and is
// never part of a path. No message names a file of the host's.

import { Failure, orElse } from '../base/errors.ts';
import { openReplay } from '../replay/open.ts';
import type { Replay } from '../replay/replay.ts';
import { shortReplayId } from '../store/replay-id.ts';
import { attempt, type ServerContext } from './context.ts';

/** So many of the latest results are known by their short ids too. */
const SHORT_IDS = 200;

export function ratedReplayPath({ rated }: ServerContext, id: string): string {
  if (!rated) throw new Failure('This server keeps no ladder, and so no replays. Its host can start it with --ladder.');
  const { results } = rated.ladder;
  const idsOf = (some: typeof results): string[] => some.flatMap(({ replays }) => replays);
  const known = idsOf(results).includes(id)
    ? id
    : idsOf(results.slice(-SHORT_IDS)).find((one) => shortReplayId(one) === id);
  const stored = known && orElse(() => rated.replayStore.list(), []).find(({ name }) => name === known);
  if (!stored)
    throw new Failure('There is no such replay here. Replays, in the lobby, and `ladder --json` give the ids.');
  return stored.path;
}

export function openRatedReplay(context: ServerContext, id: string): Replay {
  const path = ratedReplayPath(context, id);
  const replay = attempt(context.log, () => openReplay(path));
  if (!replay) throw new Failure('That replay is damaged');
  return replay;
}
