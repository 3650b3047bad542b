import { defaultOptions, type Options } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import { standIns } from '../../games/players.ts';
import { Cells } from '../../gfx/cells.ts';
import type { Scene } from '../../gfx/view.ts';
import { LiveMatch } from '../../live/live-match.ts';
import { anySeed } from '../../live/setup.ts';
import { namesOf, sceneOf } from '../scene.ts';
import type { Session } from '../session.ts';

/** A game that plays itself, silently, in a part of the screen. */
export class Preview {
  readonly live: LiveMatch;
  private readonly labels: Pick<Scene, 'names' | 'hints' | 'calm'>;
  private cells: Cells | undefined;

  constructor(
    session: Session,
    game: Game,
    readonly options?: Options,
  ) {
    const players = standIns(game);
    this.live = new LiveMatch(
      { game, players, options: defaultOptions(game.rules.options, options), seed: anySeed(), speed: 1, loops: true },
      session.host.runtime,
    );
    this.labels = { names: namesOf(this.live), hints: [], calm: session.settings.calm };
    this.live.listen({ changed: () => session.terminal.redraw(), failed: (error) => session.failed(error) });
  }

  /** For when the backdrop under it has been painted anew. */
  expose(): void {
    this.cells?.touchAll();
  }

  draw(target: Cells, x: number, y: number, width: number, height: number): void {
    if (this.cells?.width !== width || this.cells.height !== height || this.cells.look !== target.look) {
      this.cells = new Cells(width, height, target.look);
    }
    this.live.game.ui.view.draw(this.cells, sceneOf(this.live, this.labels));
    target.inlay(this.cells, x, y);
  }
}
