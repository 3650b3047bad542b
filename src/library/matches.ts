// The three ways to a match: from a seed, from a bot's messages, and from a replay.

import { fieldsOf, shown, wholeNumber } from '../base/checks.ts';
import { Failure, orFail } from '../base/errors.ts';
import { Match } from '../engine/match.ts';
import { findGame } from '../games/index.ts';
import { bySeat } from '../games/report.ts';
import { DEFAULT_MAX_TICKS, recordOf } from '../replay/match-record.ts';
import { openReplay } from '../replay/open.ts';
import { Replay } from '../replay/replay.ts';
import type * as api from './api.d.ts';
import { lineUpFrom } from './line-up.ts';
import { asResult, LibraryMatch } from './match.ts';
import { restore } from './messages.ts';
import { optionsFrom, seedFrom } from './setup.ts';

export function createMatch<G extends api.GameName>(name: unknown, setup?: unknown): LibraryMatch<G> {
  const game = findGame(String(name));
  const fields = fieldsOf('setting', setup, ['seed', 'options', 'seats', 'maxTicks', 'record']);
  const match = new Match(game.rules, seedFrom(fields.seed ?? 1), optionsFrom(game, fields.options));
  const maxTicks = wholeNumber('maxTicks', fields.maxTicks ?? DEFAULT_MAX_TICKS, 1, 1_000_000_000);
  const settings = { lineUp: lineUpFrom(game, fields.seats), maxTicks, seat: 0 };
  return new LibraryMatch(game, match, settings, Boolean(fields.record));
}

export function matchFromMessages<G extends api.GameName>(
  hello: unknown,
  message: unknown,
  setup?: unknown,
): LibraryMatch<G> {
  const fields = fieldsOf('setting', setup, ['seats', 'seed']);
  const seed = seedFrom(fields.seed ?? 1);
  const { game, options, seat, ...from } = restore(hello, message, seed);
  const settings = { lineUp: lineUpFrom(game, fields.seats), maxTicks: Infinity, seat };
  return new LibraryMatch(game, new Match(game.rules, seed, options, [], from), settings);
}

function replayFrom(source: unknown): Replay {
  if (typeof source !== 'string') throw new Failure(`Give the path of a replay or its text, and not ${shown(source)}.`);
  if (!source.includes('\n')) return openReplay(source);
  return orFail('Cannot play that text', () => new Replay(source));
}

export function readReplay<G extends api.GameName>(source: unknown): api.Replay<G> {
  const replay = replayFrom(source);
  const { game, header, ticks, marks, last, ending } = replay;
  return {
    game: game.rules.id as G,
    seats: bySeat(game.rules, header.seats) as api.Replay<G>['seats'],
    ticks,
    marks,
    result: () => asResult(recordOf(game, last, ending ?? { ended: 'cut-short' })),
    at: (tick, setup) => {
      const lineUp = lineUpFrom(game, fieldsOf('setting', setup, ['seats']).seats);
      const { match } = replay.seek(wholeNumber('The tick', tick, 0, ticks));
      return new LibraryMatch<G>(game, match, { lineUp, maxTicks: Infinity, seat: 0 });
    },
  };
}
