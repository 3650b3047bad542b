// Text on its way to a terminal. Whatever it held, it leaves here as printable characters.

const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;
/** Characters known to take exactly one cell: alphabets, punctuation, arrows, lines and blocks. */
const ONE_CELL = /^(?![\p{M}\p{Emoji_Presentation}])[ -\u052f\u10a0-\u10ff\u1e00-\u22ff\u2500-\u2667\u2800-\u28ff]$/u;

const ASCII_FOR: Readonly<Record<string, string>> = {
  '─': '-',
  '│': '|',
  '╭': '+',
  '╮': '+',
  '╰': '+',
  '╯': '+',
  '·': '-',
  '–': '-',
  '…': '~',
  '←': '<',
  '↑': '^',
  '→': '>',
  '↓': 'v',
  '◄': '<',
  '►': '>',
  '█': '#',
  '•': '*',
};

/** Text from outside, made safe to print on one line, and cut to `limit` characters. */
export function plainText(text: string, limit: number): string {
  const characters = [
    ...text
      .slice(0, 4 * limit)
      .normalize('NFC')
      .replace(UNPRINTABLE, '?'),
  ];
  return characters.length > limit ? `${characters.slice(0, limit - 3).join('')}...` : characters.join('');
}

/** The same text with one cell to a character: anything wide, invisible or beyond the terminal becomes `?`. */
export function cellText(text: string, ascii: boolean): string {
  return text.replace(/[^ -~]/gu, (character) => {
    if (!ascii) return ONE_CELL.test(character) ? character.replace(UNPRINTABLE, '?') : '?';
    return ASCII_FOR[character] ?? /^[ -~]/.exec(character.normalize('NFD'))?.[0] ?? '?';
  });
}

export function shortened(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

export function wrap(text: string, width: number): string[] {
  const line = new RegExp(`\\S.{0,${Math.max(0, width - 1)}}(?=\\s|$)|\\S{${Math.max(1, width)}}`, 'g');
  return text.match(line) ?? [];
}

/** 18930 as 18,930. Intl would cost more at start-up than a whole frame. */
export function thousands(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Rows as lines of aligned columns. `right` lists the columns that align to the right. */
export function table(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const pad = (cell: string, column: number): string =>
    right.includes(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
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
