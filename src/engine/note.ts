// What a bot says and draws beside its move.
import { clamp } from './geometry.ts';

type Pair = [x: number, y: number];

/** In the coordinates that the bot is told. */
export interface PieceNote {
  say?: string;
  target?: Pair;
  path?: Pair[];
}

/** Its own fields are the first piece's, unless `pieces` gives that piece the same field. */
export interface Note extends PieceNote {
  pieces?: PieceNote[];
}

type Fields = Record<string, unknown>;

const MAX_SAY = 60;
const MAX_PATH = 100;
const FARTHEST = 1000;

function pairOf(value: unknown, field: string, place: string): Pair {
  if (!Array.isArray(value) || value.length !== 2 || !value.every(Number.isFinite))
    throw new Error(`"${field}"${place} needs [x, y]`);
  return value.map((at) => Math.round(10 * clamp(at, -FARTHEST, FARTHEST)) / 10) as Pair;
}

function pieceNoteFrom({ say, target, path }: Fields, place = ''): PieceNote {
  if (say != null && typeof say !== 'string') throw new Error(`"say"${place} needs text`);
  if (path != null && !Array.isArray(path)) throw new Error(`"path"${place} needs a list of [x, y]`);
  return {
    ...(say ? { say: say.slice(0, MAX_SAY) } : {}),
    ...(target == null ? {} : { target: pairOf(target, 'target', place) }),
    ...(path ? { path: path.slice(0, MAX_PATH).map((pair) => pairOf(pair, 'path', place)) } : {}),
  };
}

function pieceNotesFrom(pieces: unknown, count: number): PieceNote[] {
  if (!Array.isArray(pieces)) throw new Error('"pieces" needs a list of {"say", "target", "path"}');
  if (pieces.length > count) throw new Error(`"pieces" has ${pieces.length} entries, but the seat has ${count}`);
  return Array.from(pieces, (piece, at) => {
    if (piece != null && (typeof piece !== 'object' || Array.isArray(piece)))
      throw new Error(`"pieces"[${at}] needs {"say", "target", "path"} or null`);
    return pieceNoteFrom(piece ?? {}, ` in "pieces"[${at}]`);
  });
}

const hasLists = (value: unknown): boolean => Array.isArray(value) && value.some(Array.isArray);

/** The field that holds a list of what it takes one of. */
function listedField({ say, target, path }: Fields): string | undefined {
  if (Array.isArray(say)) return 'say';
  if (Array.isArray(target) && target.some((place) => place instanceof Object)) return 'target';
  return Array.isArray(path) && path.some(hasLists) ? 'path' : undefined;
}

/** For a seat of `count` pieces. Cuts what is too long, and throws an error that names a field of the wrong kind. */
export function noteFrom(fields: Fields, count: number): Note {
  const listed = count > 1 && listedField(fields);
  if (listed) throw new Error(`a "${listed}" for each piece goes in "pieces": [{"${listed}": ...}, ...]`);
  const note = pieceNoteFrom(fields);
  return fields.pieces == null ? note : { ...note, pieces: pieceNotesFrom(fields.pieces, count) };
}
