// A replay is lines of JSON: a header, then chunks of inputs, then how the match ended. docs/replays.md has the details.
import { hashOf } from '../base/hash.ts';
import type { ControllerFailure } from '../engine/controller.ts';
import type { Options } from '../engine/options.ts';
import type { Rules } from '../engine/rules.ts';

export const FORMAT = 1;
export const LIMITS = {
  bytes: 32_000_000,
  lineBytes: 250_000,
  /** Twenty hours. */
  inputs: 4_320_000,
  /** Of all that bots said and drew. */
  noteBytes: 8_000_000,
  name: 200,
} as const;

export interface Header {
  replay: number;
  game: string;
  /** The version of the game's rules. */
  rules: number;
  seed: number;
  options: Options;
  /** Who sat in each seat at the start: a controller's name, or `human`. */
  seats: string[];
  /** What the person at the keyboard was called. */
  player?: string;
  /** And the second, where two shared it. */
  friend?: string;
  /** What it was part of, such as a day's challenge. */
  occasion?: string;
  /** What the seed in the bots' hello came from, if not from `seed`. */
  botSeed?: number;
}

export const ENDINGS = ['finished', 'tick-limit', 'forfeit', 'left'] as const;

export interface Ending {
  ended: (typeof ENDINGS)[number];
  reason?: string;
  forfeitedBy?: string;
  /** The reason of each seat that forfeited, by its id. */
  forfeits?: Record<string, string>;
  /** What those reasons were made from. Read it through `failureIn`, since the first release did not store it. */
  failures?: Record<string, Pick<ControllerFailure, 'cause' | 'stderr'>>;
  /** Set if the moment of the forfeit depends on timing. The result is then that of tick 0. */
  annulled?: boolean;
  /** After a forfeit, where the rules have none. */
  winner?: string | null;
}

/** Each line's sum takes in the one before, so no line can be changed, moved or left out unnoticed. */
export function lineSum(previous: string, line: object): string {
  return hashOf(previous + JSON.stringify(line));
}

export function stateDigest(rules: Rules, state: unknown): string {
  return hashOf([...rules.returns(state), ...(rules.fingerprint?.(state) ?? [])].join());
}
