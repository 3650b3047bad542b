import { orElse } from '../../base/errors.ts';
import type { Strategy } from '../../engine/controller.ts';
import type { Area } from '../../engine/geometry.ts';
import { defaultOptions, type Options } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import { standIns } from '../../games/players.ts';
import { Cells } from '../../gfx/cells.ts';
import type { Scene, View } from '../../gfx/view.ts';
import { LiveMatch } from '../../live/live-match.ts';
import { anySeed } from '../../live/setup.ts';
import type { Play } from '../../play/play.ts';
import { openReplay } from '../../replay/open.ts';
import { Playback } from '../../replay/playback.ts';
import type { Replay } from '../../replay/replay.ts';
import { ScreenAnimation } from '../animation.ts';
import { plainName } from '../names.ts';
import { namesAt } from '../replay/words.ts';
import { namesOf, sceneOf } from '../scene.ts';
import type { Session } from '../session.ts';

type Demo = { game: Game; options?: Options; against?: Strategy; fog?: boolean };

/** A game for its stand-ins to play, somebody's match, or the path of a replay. */
export type Shown = Demo | Play | string;

interface Source {
  view: View;
  scene(): Scene;
  close(): void;
}

function playedLive(session: Session, { game, options, against, fog }: Demo): Source {
  const players = standIns(game).map((standIn, seat) =>
    seat === 1 && against && !against.thinksHard ? against : standIn,
  );
  const setup = { game, players, options: defaultOptions(game.rules.options, options), seed: anySeed(), speed: 1 };
  const live = new LiveMatch({ ...setup, loops: true }, session.host.runtime);
  const labels = { names: namesOf(live).map(plainName), hints: [], fog };
  live.listen({ changed: () => session.terminal.redraw(), failed: (error) => session.failed(error) });
  return { view: game.ui.view, scene: () => sceneOf(live, labels), close: () => live.close() };
}

function watched(session: Session, play: Play): Source {
  const { live } = play;
  const labels = { names: play.names.map(plainName), hints: [], fog: live.setup.handicap === 'fog' };
  return {
    view: live.game.ui.view,
    scene: () => sceneOf(live, labels, { limitedView: play.spectatorsView }),
    close: live.listen({ changed: () => session.terminal.redraw() }),
  };
}

class Replayed extends ScreenAnimation implements Source {
  readonly moving = true;
  readonly view: View;
  private readonly playback: Playback;
  private readonly labels: Pick<Scene, 'names' | 'hints'>;

  constructor(session: Session, replay: Replay) {
    super(session);
    this.view = replay.game.ui.view;
    this.playback = new Playback(replay);
    this.labels = { names: namesAt(replay, 0).map(plainName), hints: [] };
    this.wake();
  }

  advance(): void {
    if (this.playback.ended) this.playback.seek(0);
    else this.playback.advance();
  }

  scene(): Scene {
    return { ...this.playback.scene, ...this.labels };
  }
}

/** The same for what looks the same. */
export function keyOf(shown: Shown | undefined): unknown {
  return typeof shown === 'object' && 'game' in shown
    ? JSON.stringify([shown.game.rules.id, shown.options, shown.against?.name, shown.fog])
    : shown;
}

/** A match that plays, silently, in a part of the screen. A replay that cannot be played leaves that empty. */
export class Preview {
  readonly key: unknown;
  private readonly source: Source | undefined;
  private cells: Cells | undefined;

  constructor(
    private readonly session: Session,
    shown: Shown,
  ) {
    this.key = keyOf(shown);
    this.source =
      typeof shown === 'string'
        ? orElse(() => new Replayed(session, openReplay(shown)), undefined)
        : 'game' in shown
          ? playedLive(session, shown)
          : watched(session, shown);
  }

  /** For when the backdrop under it has been painted anew. */
  expose(): void {
    this.cells?.touchAll();
  }

  draw(target: Cells, { x, y, width, height }: Area): void {
    if (this.cells?.width !== width || this.cells.height !== height || this.cells.look !== target.look)
      this.cells = new Cells(width, height, target.look);
    this.source?.view.draw(this.cells, { ...this.source.scene(), calm: this.session.settings.calm });
    target.inlay(this.cells, x, y);
  }

  close(): void {
    this.source?.close();
  }
}
