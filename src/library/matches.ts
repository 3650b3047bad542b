// The three ways to a match: from a seed, from a bot's messages, and from a replay.
import { DEFAULT_MAX_TICKS, type MatchRecord, recordOf } from '../arena/record.ts';
import { fieldsOf, shown, wholeNumber } from '../base/checks.ts';
import { Failure, messageOf } from '../base/errors.ts';
import { Match } from '../engine/match.ts';
import { findGame } from '../games/index.ts';
import { bySeat } from '../games/report.ts';
import { type Mark, openReplay, Replay } from '../replay/replay.ts';
import { castFrom } from './cast.ts';
import { LibraryMatch } from './match.ts';
import { restore } from './messages.ts';
import { optionsFrom, seedFrom } from './setup.ts';

export interface LibraryReplay {
  game: string;
  seats: Record<string, string>;
  ticks: number;
  marks: Mark[];
  result(): MatchRecord;
  at(tick: unknown, setup?: unknown): LibraryMatch;
}

export function createMatch(name: unknown, setup?: unknown): LibraryMatch {
  const game = findGame(String(name));
  const fields = fieldsOf('setting', setup, ['seed', 'options', 'seats', 'maxTicks', 'record']);
  const match = new Match(game.rules, seedFrom(fields.seed ?? 1), optionsFrom(game, fields.options));
  const maxTicks = wholeNumber('maxTicks', fields.maxTicks ?? DEFAULT_MAX_TICKS, 1, 1_000_000_000);
  return new LibraryMatch(
    game,
    match,
    { cast: castFrom(game, fields.seats), maxTicks, seat: 0 },
    Boolean(fields.record),
  );
}

export function matchFromMessages(hello: unknown, message: unknown, setup?: unknown): LibraryMatch {
  const fields = fieldsOf('setting', setup, ['seats', 'seed']);
  const seed = seedFrom(fields.seed ?? 1);
  const { game, options, seat, ...from } = restore(hello, message, seed);
  const terms = { cast: castFrom(game, fields.seats), maxTicks: Infinity, seat };
  return new LibraryMatch(game, new Match(game.rules, seed, options, [], from), terms);
}

function replayFrom(source: unknown): Replay {
  if (typeof source !== 'string') throw new Failure(`Give the path of a replay or its text, and not ${shown(source)}.`);
  if (!source.includes('\n')) return openReplay(source);
  try {
    return new Replay(source);
  } catch (error) {
    throw new Failure(`Cannot play that text: ${messageOf(error)}.`);
  }
}

export function readReplay(source: unknown): LibraryReplay {
  const replay = replayFrom(source);
  const { game, header, ticks, marks, last, ending } = replay;
  return {
    game: game.rules.id,
    seats: bySeat(game.rules, header.seats),
    ticks,
    marks,
    result: () => recordOf(game, last, ending ?? { ended: 'cut-short' }),
    at: (tick, setup) => {
      const cast = castFrom(game, fieldsOf('setting', setup, ['seats']).seats);
      return new LibraryMatch(game, replay.seek(wholeNumber('The tick', tick, 0, ticks)).match, {
        cast,
        maxTicks: Infinity,
        seat: 0,
      });
    },
  };
}
