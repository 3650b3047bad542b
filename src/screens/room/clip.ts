import type { Cells } from '../../gfx/cells.ts';
import type { Hint } from '../../gfx/hints.ts';
import { LiveMatch } from '../../live/live-match.ts';
import type { MatchSetup } from '../../live/setup.ts';
import { sceneOf } from '../scene.ts';
import type { Session } from '../session.ts';

const HINTS: readonly Hint[] = [
  { keys: 'REPLAY', does: 'last point' },
  { keys: 'Esc', does: 'back' },
];
/** After the point, for its effects. */
const LINGER_TICKS = 50;

/** The last point of a room's match, shown again to one member. */
export class Clip {
  private readonly live: LiveMatch;

  constructor(
    private readonly session: Session,
    setup: MatchSetup,
    private readonly names: readonly string[],
    done: () => void,
  ) {
    this.live = new LiveMatch(setup, session.host.runtime);
    this.live.listen({
      changed: () => {
        const { stage, moving } = this.live;
        if (stage.name === 'over' && (stage.ticks >= LINGER_TICKS || !moving)) done();
        session.terminal.redraw();
      },
      failed: (error) => session.failed(error),
    });
  }

  draw(cells: Cells): void {
    const { live, names } = this;
    live.game.ui.view.draw(cells, sceneOf(live, { names, hints: HINTS, calm: this.session.settings.calm }));
  }

  close(): void {
    this.live.close();
  }
}
