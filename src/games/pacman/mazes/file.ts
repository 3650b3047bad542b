// Reads a maze file: text in, 31 rows of 28 characters out.
import { Failure } from '../../../base/errors.ts';
import type { Content, ContentFormat } from '../../../engine/options.ts';
import { COLUMNS } from '../rules/maze.ts';
import { type Fault, faultIn } from './faults.ts';

/** Rows and columns count from 1, as in an editor. Blank lines above the maze move its rows, so then it says both. */
function placeOf({ x, y }: Fault, blankLines: number): string {
  return `row ${y + 1}${blankLines > 0 ? ` (line ${y + 1 + blankLines})` : ''}, column ${x + 1}`;
}

function parse(text: string): Content {
  // Text that is copied from a web page has no-break spaces.
  const lines = text
    .replace(/^\ufeff/, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r{0,2}\n|\r/)
    .map((line) => line.trimEnd());
  const first = lines.findIndex(Boolean);
  if (first < 0) throw new Failure('it is empty. A maze is 31 rows of 28 characters.');
  const rows = lines.slice(first, lines.findLastIndex(Boolean) + 1);
  const fault = faultIn(rows);
  if (fault) throw new Failure(`${placeOf(fault, first)}: ${fault.cause}`);
  return rows.map((row) => row.padEnd(COLUMNS));
}

/** A maze is under 1 kB, or 2 kB in UTF-16. The rest is room for stray spaces. */
export const MAZE_FILE: ContentFormat = { maxBytes: 16_000, parse };
