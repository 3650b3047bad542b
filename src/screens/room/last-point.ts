import type { Cells } from '../../gfx/cells.ts';
import type { Hint } from '../../gfx/hints.ts';
import type { Animation } from '../../live/clock.ts';
import type { Playback } from '../../replay/playback.ts';
import type { Session } from '../session.ts';

const HINTS: readonly Hint[] = [
  { keys: 'REPLAY', does: 'last point' },
  { keys: 'Esc', does: 'back' },
];

/** The last point of a room's match, shown again to one member. */
export class LastPoint implements Animation {
  constructor(
    private readonly session: Session,
    private readonly playback: Playback,
    private readonly names: readonly string[],
    private readonly done: () => void,
  ) {
    session.host.runtime.clock.wake(this);
  }

  get moving(): boolean {
    return !this.playback.ended;
  }

  advance(): void {
    this.playback.advance();
  }

  present(): void {
    if (this.playback.ended) this.done();
    this.session.terminal.redraw();
  }

  fail(error: unknown): void {
    this.session.failed(error);
  }

  draw(cells: Cells): void {
    const { playback, names, session } = this;
    playback.replay.game.ui.view.draw(cells, { ...playback.scene, names, hints: HINTS, calm: session.settings.calm });
  }

  close(): void {
    this.session.host.runtime.clock.remove(this);
  }
}
