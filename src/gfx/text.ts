// Text on its way to a terminal. Whatever it held, it leaves here as printable characters.
import { firstCharacters, unitsFor } from '../base/characters.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import { cellsFor, isPlain, UNPRINTABLE } from './glyphs.ts';

/** Text from outside, made safe to print on one line, and cut to `limit` characters and twice as many cells. */
export function plainText(text: string, limit: number): string {
  const safe = text
    .slice(0, 4 * unitsFor(limit))
    .normalize('NFC')
    .replace(UNPRINTABLE, '?');
  const start = (count: number): string => clipped(firstCharacters(safe, count), 2 * count);
  return safe.length <= limit || start(limit) === safe ? safe : `${start(limit - 3)}...`;
}

/** In cells. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) width += cellsFor(character.codePointAt(0) as number);
  return width;
}

/** As many of its first characters as fit in `width` cells. */
function clipped(text: string, width: number): string {
  let [used, end] = [0, 0];
  for (const character of text) {
    used += cellsFor(character.codePointAt(0) as number);
    if (used > width) break;
    end += character.length;
  }
  const start = text.slice(0, end);
  if (end === text.length || isPlain(text.charCodeAt(end))) return start;
  // A vowel sign, a skin tone and half a flag take cells of their own, and must not be parted from what they follow.
  if (/^[\p{M}\p{Emoji_Modifier}]/u.test(text.slice(end, end + 2))) return start.replace(/\P{M}\p{M}*$/u, '');
  return start.replace(/(\p{RI}{2})|\p{RI}$/gu, '$1');
}

export function shortened(text: string, width: number): string {
  return textWidth(text) > width ? `${clipped(text, width - 1)}…` : text;
}

/** The spaces that would bring it to `width` cells. */
export function padding(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - textWidth(text)));
}

/** Breaks at spaces, and inside a word only if it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (let rest = text.replace(/\s/g, ' ').trim(); rest; ) {
    const fits = clipped(rest, width) || String.fromCodePoint(rest.codePointAt(0) as number);
    const gap = fits === rest ? -1 : rest.lastIndexOf(' ', fits.length);
    const line = gap > 0 ? rest.slice(0, gap) : fits;
    lines.push(line.trimEnd());
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

/** 18930 as 18,930. Intl would cost more at start-up than a whole frame. */
export function thousands(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Ticks as minutes and seconds, rounded up. */
export function clockText(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Rows as lines of aligned columns. `right` lists the columns that align to the right. */
export function table(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, textWidth(cell));
  }
  const pad = (cell: string, column: number): string =>
    right.includes(column) ? padding(cell, widths[column]) + cell : cell + padding(cell, widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** A curve in at most `width` characters, from its lowest value to its highest. */
export function sparkline(values: readonly number[], width: number, ascii: boolean): string {
  const levels = ascii ? '_.-~=*#' : '▁▂▃▄▅▆▇█';
  const count = Math.min(width, values.length);
  const shown = Array.from({ length: count }, (_, at) => values[Math.ceil(((at + 1) * values.length) / count) - 1]);
  const low = Math.min(...shown);
  const span = Math.max(...shown) - low || 1;
  return shown.map((value) => levels[Math.round(((value - low) / span) * (levels.length - 1))]).join('');
}
