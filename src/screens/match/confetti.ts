import { between, createRandom } from '../../engine/random.ts';
import type { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import { SPACE } from '../../gfx/glyphs.ts';
import { ScreenAnimation } from '../animation.ts';
import type { Session } from '../session.ts';

const FRAMES = 240;
/** It moves only this often, which is enough, and costs little to send. */
const STEP = 5;
const CELLS_PER_PIECE = 45;
const INKS = [PALETTE.accent, PALETTE.cyan, PALETTE.pink, PALETTE.green, PALETTE.red];

/** Falls once through the empty cells of an ending. */
export class Confetti extends ScreenAnimation {
  private frames = 0;

  constructor(session: Session) {
    super(session);
    this.wake();
  }

  get moving(): boolean {
    return this.frames < FRAMES;
  }

  advance(): void {
    this.frames++;
  }

  override present(): void {
    if (this.frames % STEP === 0 || !this.moving) super.present();
  }

  draw(cells: Cells): void {
    const random = createRandom(1);
    const time = Math.floor(this.frames / STEP) / (FRAMES / STEP);
    const glyphs = cells.look.ascii ? '*+o' : '■●•';
    const count = this.moving ? Math.min(200, (cells.width * cells.height) / CELLS_PER_PIECE) : 0;
    for (let piece = 0; piece < count; piece++) {
      const [start, from, drift] = [between(random, -0.25, 0.45), between(random, 0, 1), between(random, -0.08, 0.08)];
      const fallen = (time - start) / 0.55;
      const [x, y] = [Math.floor((from + drift * fallen) * cells.width), Math.floor(fallen * cells.height)];
      const at = y * cells.width + x;
      const isClear = [-2, -1, 0, 1, 2].every(
        (by) => cells.glyphs[at + by] === SPACE && cells.papers[at + by] === PALETTE.backdrop,
      );
      if (isClear && y < cells.height - 1) cells.text(x, y, glyphs[piece % glyphs.length], INKS[piece % INKS.length]);
    }
  }
}
