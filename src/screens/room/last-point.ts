import type { Cells } from '../../gfx/cells.ts';
import type { Hint } from '../../gfx/hints.ts';
import type { Playback } from '../../replay/playback.ts';
import { ScreenAnimation } from '../animation.ts';
import type { Session } from '../session.ts';

const HINTS: readonly Hint[] = [
  { keys: 'REPLAY', does: 'last point' },
  { keys: 'Esc', does: 'back' },
];

/** The last point of a room's match, shown again to one member. */
export class LastPoint extends ScreenAnimation {
  constructor(
    session: Session,
    private readonly playback: Playback,
    private readonly names: readonly string[],
    private readonly done: () => void,
  ) {
    super(session);
    this.wake();
  }

  get moving(): boolean {
    return !this.playback.ended;
  }

  advance(): void {
    this.playback.advance();
    if (this.playback.ended) this.done();
  }

  draw(cells: Cells): void {
    const { playback, names, session } = this;
    playback.replay.game.ui.view.draw(cells, { ...playback.scene, names, hints: HINTS, calm: session.settings.calm });
  }
}
