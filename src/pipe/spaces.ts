// A seat's action and observation spaces, for a game with a part for learning or without one.

import { Failure, unknownName } from '../base/errors.ts';
import { DIRECTIONS, type Direction, NONE } from '../engine/command.ts';
import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { FULL, type ObservationEncoder, PIXELS } from '../games/learning.ts';
import { restore } from '../library/messages.ts';

export type Numbers = Float32Array | Uint8Array;

const KINDS = ['vector', 'grid', 'pixels'] as const;

export interface Spaces extends Omit<ObservationEncoder<unknown, Numbers>, 'shape'> {
  kind: (typeof KINDS)[number];
  actions: readonly Direction[];
  shape: number[];
  type: 'float32' | 'uint8';
  /** The least and the most that a number can be, if that is known. */
  range?: [number, number];
  /** Writes the same from a bot's messages. */
  writeFromMessages(hello: unknown, message: unknown, out: Numbers): void;
}

/** Each number and truth value in a message, by its path. */
function numbersIn(value: unknown, path = '', found = new Map<string, number>()): Map<string, number> {
  if (typeof value === 'number' || typeof value === 'boolean') found.set(path, Number(value));
  else if (typeof value === 'object' && value)
    for (const [key, part] of Object.entries(value)) numbersIn(part, `${path}/${key}`, found);
  return found;
}

/** The numbers that the first message of a match has. One that a later message lacks is 0. */
function spacesFromMessages({ observer }: Game, seat: number, first: unknown): Spaces {
  const paths = [...numbersIn(observer.observe(first, seat)).keys()];
  const writeMessage = (message: unknown, out: Numbers, at: number): void => {
    const numbers = numbersIn(message);
    for (const [index, path] of paths.entries()) out[at + index] = numbers.get(path) ?? 0;
  };
  return {
    kind: 'vector',
    actions: [NONE, ...DIRECTIONS],
    shape: [paths.length],
    type: 'float32',
    write: (state, out, at) => writeMessage(observer.observe(state, seat), out, at),
    writeFromMessages: (_, message, out) => writeMessage(message, out, 0),
  };
}

export function spacesOf(game: Game, seat: number, options: Options, observation: unknown): Spaces {
  const kind = KINDS.find((known) => known === observation);
  if (!kind) throw unknownName('observation', String(observation), KINDS);
  const first = game.rules.create(0, options);
  const learning = game.learning?.[seat];
  if (!learning && kind !== 'vector') throw new Failure(`${game.ui.title} has no ${kind}. Use the vector observation.`);
  if (!learning) return spacesFromMessages(game, seat, first);
  const encoder = kind === 'pixels' ? { shape: () => [PIXELS, PIXELS, 1], write: learning.pixels } : learning[kind];
  const { shape, write, writerForMatch } = encoder as ObservationEncoder<unknown, Numbers>;
  return {
    kind,
    actions: learning.actions,
    shape: shape(first),
    ...(kind === 'vector' ? { type: 'float32', range: [-1, 1] } : { type: 'uint8', range: [0, FULL] }),
    write,
    writerForMatch,
    writeFromMessages: (hello, message, out) => write(restore(hello, message, 0).state, out, 0),
  };
}
