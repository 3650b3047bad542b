// The contract between a seat and whoever sits in it: a human, an AI, a model or a bot.

import type { Command } from './command.ts';
import type { Point } from './geometry.ts';
import type { Note } from './note.ts';
import type { Options } from './options.ts';
import type { Random } from './random.ts';

/** What a controller means to do with one of its pieces, for people to see. */
export interface Intent {
  piece: number;
  label: string;
  target?: Point;
  path?: readonly Point[];
  /** A bot wrote it, so it is shown even while the rules move the piece. */
  isNote?: boolean;
  /** A sum that decides the move: each input's name, its value and its weighted term. */
  terms?: readonly (readonly [name: string, input: number | undefined, term: number])[];
}

/** A match as it stands. */
export interface MatchView<S = unknown> {
  readonly state: S;
  readonly seed: number;
  readonly options: Options;
  readonly ticks: number;
  readonly over: boolean;
}

/** Why a controller can no longer play. */
export interface ControllerFailure {
  /** A sentence, without its full stop. */
  cause: string;
  /** The last lines of a bot's standard error. */
  stderr?: readonly string[];
  /** Its moment depends on timing, so the match up to it must not count. */
  annuls?: boolean;
  /** A time limit was passed, which a busy machine can cause. */
  isLate?: boolean;
}

export const STDERR_HEADING = 'Its standard error ended:';

export function stderrLine({ stderr }: ControllerFailure): string | undefined {
  return stderr?.length ? `${STDERR_HEADING} ${stderr.join(' | ')}` : undefined;
}

export interface Controller<S = unknown> {
  /** Must leave the state as it is, and cope with being asked first at any tick. */
  decide(state: S): Command;
  /** In live play, shows it the match that it will decide on, a frame ahead, and at last how that ended. */
  prefetch?(match: MatchView<S>): void;
  /** Must not change what it decides later. */
  explain?(state: S): Intent[];
  /** What a bot said and drew with its last move. It stays the same object while that stays the same. */
  readonly note?: Note;
  /** Set once it can no longer play. */
  readonly failure?: ControllerFailure;
  /** It has left its seat for good. */
  close?(): unknown;
}

/** A named way to fill a seat. */
export interface Strategy<S = unknown> {
  name: string;
  summary: string;
  /** It searches, so a server has to ration it. */
  thinksHard?: boolean;
  create(random: Random, seat: number): Controller<S>;
}

export function intentsOf(
  { pieces = [], ...own }: Note,
  toField: (point: Point) => Point = (point) => point,
): Intent[] {
  const pointOf = ([x, y]: readonly number[]): Point => toField({ x, y });
  return [{ ...own, ...pieces[0] }, ...pieces.slice(1)].flatMap(({ say, target, path }, piece) =>
    say || target || path
      ? [{ piece, label: say ?? '', target: target && pointOf(target), path: path?.map(pointOf), isNote: true }]
      : [],
  );
}
