import type { Match } from '../engine/match.ts';
import type { Models } from '../games/models.ts';
import type { Cells } from '../gfx/cells.ts';
import { drawHintLine } from '../gfx/hints.ts';
import { drawMessage } from '../gfx/panel.ts';
import { sparkline } from '../gfx/text.ts';
import { ScreenAnimation } from './animation.ts';
import { type Screen, type Session, SMALLEST } from './session.ts';

const TICKS_PER_FRAME = 6;
/** The rest of a long rally is skipped. */
const FRAMES_PER_EPOCH = 120;

/** Replays each epoch's first serve, for the whole population at once. */
export class TrainingScreen extends ScreenAnimation implements Screen {
  readonly minSize = SMALLEST;
  private trials: readonly Match[] = [];
  private curve: readonly number[] = [];
  private framesLeft = 0;
  private closed = false;
  private shown: ((goOn: boolean) => void) | undefined;

  constructor(
    session: Session,
    private readonly models: Models,
    private readonly epochs: number,
  ) {
    super(session);
  }

  get moving(): boolean {
    return !this.closed && this.framesLeft > 0;
  }

  private get alive(): Match[] {
    return this.trials.filter(({ over }) => !over);
  }

  /** Settles when the epoch has been seen: to false if the viewer has left. */
  async show(trials: readonly Match[], curve: readonly number[]): Promise<boolean> {
    if (this.closed) return false;
    [this.trials, this.curve, this.framesLeft] = [trials, curve, FRAMES_PER_EPOCH];
    this.wake();
    return new Promise((resolve) => {
      this.shown = resolve;
    });
  }

  advance(): void {
    for (let tick = 0; tick < TICKS_PER_FRAME; tick++) for (const trial of this.alive) trial.step();
    this.framesLeft = this.alive.length > 0 ? this.framesLeft - 1 : 0;
    if (this.framesLeft === 0) this.shown?.(true);
  }

  draw(cells: Cells): void {
    const { curve, trials } = this;
    if (trials.length === 0) drawMessage(cells, ['Trying the first models']);
    else {
      this.models.drawTrials(cells, trials, [
        `epoch ${curve.length}/${this.epochs}, ${this.alive.length} in play`,
        `${sparkline(curve, cells.width >> 2, cells.look.ascii)} ${curve.at(-1)?.toFixed(1)} s`,
      ]);
    }
    drawHintLine(cells, [{ keys: this.session.label('quit'), does: 'stop, and save the best so far' }]);
  }

  key(): boolean {
    return false;
  }

  override close(): void {
    this.closed = true;
    super.close();
    this.shown?.(false);
  }
}
