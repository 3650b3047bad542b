// biome-ignore lint/suspicious/noControlCharactersInRegex: these are escape sequences
const TOKEN = /\x1b\[([\d;]*)([HCm])|[^\x1b]+/g;
const SGR_PART = /[34]8;5;\d+|\d+/g;

interface Style {
  flags: string;
  ink: string;
  paper: string;
}

const PLAIN: Style = { flags: '', ink: '39', paper: '49' };

function parseStyle(parameters: string): Style {
  const style = { ...PLAIN };
  for (const part of parameters.match(SGR_PART) ?? []) {
    if (part.length === 1) style.flags += `;${part}`;
    else if (part[0] === '3' || part[0] === '9') style.ink = part;
    else style.paper = part;
  }
  return style;
}

/**
 * Halves blessed's output. Blessed resets and restates the whole style for each run of cells, and moves the cursor
 * twice for each row; a Pen remembers what the terminal already has and sends only the difference.
 */
export class Pen {
  private style: Style | undefined;

  shorten(frame: string): string {
    let out = '';
    let wanted = '';
    let [row, column] = [0, 0];
    let [cursorRow, cursorColumn] = [-1, -1];
    for (const [text, parameters, command] of frame.matchAll(TOKEN)) {
      if (command === 'm') wanted = parameters;
      else if (command === 'C') column += Number(parameters);
      else if (command === 'H') [row, column] = parameters.split(';').map(Number);
      else {
        if (row !== cursorRow) out += `\x1b[${row};${column}H`;
        else if (column !== cursorColumn) out += `\x1b[${column - cursorColumn}C`;
        out += this.changeTo(parseStyle(wanted), text.trim() === '') + text;
        column += text.length;
        [cursorRow, cursorColumn] = [row, column];
      }
    }
    return out;
  }

  private changeTo(wanted: Style, blank: boolean): string {
    const resets = this.style?.flags !== wanted.flags;
    const had = resets ? PLAIN : (this.style ?? PLAIN);
    if (blank && !wanted.flags) wanted.ink = had.ink;
    let changes = resets ? `;0${wanted.flags}` : '';
    if (wanted.ink !== had.ink) changes += `;${wanted.ink}`;
    if (wanted.paper !== had.paper) changes += `;${wanted.paper}`;
    this.style = wanted;
    return changes && `\x1b[${changes.slice(1)}m`;
  }
}
