// The library's matches, by number.
import { Failure } from '../base/errors.ts';
import type { LibraryMatch } from '../library/match.ts';
import { createMatch, matchFromMessages } from '../library/matches.ts';
import type { Operations, Request } from './operations.ts';

type MazeQueries = Record<'exits' | 'distance', (...places: unknown[]) => unknown>;

const MAX_MATCHES = 200_000;

export function matchOperations(): Operations {
  const matches = new Map<unknown, LibraryMatch>();
  let last = 0;
  const find = ({ match }: Request): LibraryMatch => {
    const found = matches.get(match);
    if (!found) throw new Failure(`There is no match ${match}.`);
    return found;
  };
  const statusOf = (match: LibraryMatch): object => ({ over: match.over, result: match.result() });
  /** A request for a new match also lists the matches to free, which saves a round trip for each. */
  const keep = ({ free }: Request, make: () => LibraryMatch): object => {
    for (const number of Array.isArray(free) ? free : []) matches.delete(number);
    if (matches.size >= MAX_MATCHES) throw new Failure(`At most ${MAX_MATCHES} matches can be kept at once.`);
    const match = make();
    matches.set(++last, match);
    return { match: last, ...statusOf(match) };
  };
  const mazeOf = (request: Request): MazeQueries => {
    const { maze } = find(request);
    if (!maze) throw new Failure('This game has no maze.');
    return maze as MazeQueries;
  };
  return {
    'match.create': (request) => keep(request, () => createMatch(request.game, request.setup)),
    'match.fromMessages': (request) =>
      keep(request, () => matchFromMessages(request.hello, request.state, request.setup)),
    'match.fork': (request) => keep(request, () => find(request).fork(request.seed, request.setup)),
    'match.step': (request) => {
      find(request).step(request.moves, request.ticks);
      return statusOf(find(request));
    },
    'match.status': (request) => statusOf(find(request)),
    'match.hello': (request) => find(request).hello(request.seat ?? undefined),
    'match.observe': (request) => find(request).observe(request.seat ?? undefined),
    'match.replay': (request) => find(request).replay(),
    'maze.exits': (request) => mazeOf(request).exits(request.place),
    'maze.distance': (request) => mazeOf(request).distance(request.start, request.end),
  };
}
