// Finds out whether a terminal can show pictures. Nothing waits for it.
import type { Size } from '../gfx/view.ts';
import type { TerminalReport } from './input.ts';
import { ASK_IDENTITY } from './modes.ts';

const ASK_VERSION = '\x1b[>0q';
const ASK_CELL_SIZE = '\x1b[16t';
const ASK_GRAPHICS = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
/**
 * Others say OK too, and then draw grey boxes or run out of memory. These three call themselves `kitty(0.26.5)`,
 * `ghostty 1.1.3` and `Konsole 22.12.3`, and each had all that we use by the first release that told its name.
 */
const DRAWS_RIGHTLY = /^(kitty|ghostty|Konsole)([ (]|$)/;
const KNOWN = 'kitty, Ghostty or Konsole';
const MULTIPLEXER = /^(tmux|screen|zellij)/i;
const CELL_LIMITS = { least: 4, most: 160 };

/**
 * Each round of questions ends with one that every terminal answers. The name is asked for first, because tmux would
 * take the graphics question for a title.
 */
export class GraphicsProbe {
  private round: 'none' | 'version' | 'graphics' | 'done' = 'none';
  private version: string | undefined;
  private agreed = false;
  private cell: Size | undefined;
  private expectsCell = false;

  get asking(): boolean {
    return this.round !== 'done';
  }

  /** In pixels, once a terminal that is known to draw pictures rightly has said that it will. */
  get cellSize(): Size | undefined {
    return this.agreed ? this.cell : undefined;
  }

  /** Why there is no `cellSize`. */
  get obstacle(): string {
    if (this.asking) return 'this terminal does not answer questions';
    const [multiplexer] = MULTIPLEXER.exec(this.version ?? '') ?? [];
    if (multiplexer) return `${multiplexer.toLowerCase()} does not pass pictures on`;
    const [name] = /^[\w.]{1,20}/.exec(this.version ?? '') ?? [];
    if (!name) return `this terminal does not say that it is ${KNOWN}`;
    if (!this.isKnown) return `${name} is not known to draw them rightly; use ${KNOWN}`;
    return this.agreed ? 'this terminal does not tell its cell size' : 'this terminal has no kitty graphics';
  }

  /** What to send on opening, and after a resize, which may have been a change of font. */
  ask(): string {
    if (this.agreed) return this.askCellSize();
    if (this.round !== 'none') return '';
    this.round = 'version';
    return ASK_VERSION + ASK_IDENTITY;
  }

  /** Returns what to send next. */
  note(report: TerminalReport): string {
    if (report.what === 'version' && this.round === 'version') this.version = report.text;
    else if (report.what === 'graphics' && this.round === 'graphics') this.agreed = /\bi=31\b.*;OK$/.test(report.text);
    else if (report.what === 'cell-size' && this.expectsCell) this.noteCell(report);
    else if (report.what === 'identity' && this.round !== 'none') {
      const goesOn = this.round === 'version' && this.isKnown;
      this.round = goesOn ? 'graphics' : 'done';
      if (goesOn) return ASK_GRAPHICS + this.askCellSize() + ASK_IDENTITY;
    }
    return '';
  }

  /** The terminal was given back before it had answered, so the questions start again. */
  interrupt(): void {
    if (this.asking) this.round = 'none';
  }

  private get isKnown(): boolean {
    return DRAWS_RIGHTLY.test(this.version ?? '');
  }

  private askCellSize(): string {
    this.expectsCell = true;
    return ASK_CELL_SIZE;
  }

  private noteCell({ width, height }: Size): void {
    this.expectsCell = false;
    const sensible = [width, height].every((size) => size >= CELL_LIMITS.least && size <= CELL_LIMITS.most);
    if (sensible && (width !== this.cell?.width || height !== this.cell.height)) this.cell = { width, height };
  }
}
