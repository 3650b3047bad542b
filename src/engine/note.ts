// What a bot says and draws beside its move.
import { clamp } from './geometry.ts';

type Pair = [x: number, y: number];

/** In the coordinates that the bot is told. */
export interface Note {
  say?: string;
  target?: Pair;
  path?: Pair[];
}

const MAX_SAY = 60;
const MAX_PATH = 100;
const FARTHEST = 1000;

function pairOf(value: unknown, field: string): Pair {
  if (!Array.isArray(value) || value.length !== 2 || !value.every(Number.isFinite))
    throw new Error(`"${field}" needs [x, y]`);
  return value.map((at) => Math.round(10 * clamp(at, -FARTHEST, FARTHEST)) / 10) as Pair;
}

/** Cuts what is too long, and throws an error that names a field of the wrong kind. */
export function noteFrom({ say, target, path }: Record<string, unknown>): Note {
  if (say != null && typeof say !== 'string') throw new Error('"say" needs text');
  if (path != null && !Array.isArray(path)) throw new Error('"path" needs a list of [x, y]');
  return {
    ...(say ? { say: say.slice(0, MAX_SAY) } : {}),
    ...(target == null ? {} : { target: pairOf(target, 'target') }),
    ...(path ? { path: path.slice(0, MAX_PATH).map((pair) => pairOf(pair, 'path')) } : {}),
  };
}
