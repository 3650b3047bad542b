import { Failure } from '../engine/errors.ts';
import type { Cells } from '../gfx/cells.ts';
import type { Hint } from '../gfx/hints.ts';
import { drawBanner } from '../gfx/panel.ts';
import type { Banner, Scene, Size } from '../gfx/view.ts';
import type { Room } from '../room/room.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { Hands } from './hands.ts';
import { helpScreen } from './help.ts';
import { actionOf } from './keys.ts';
import { sceneOf } from './scene.ts';
import { bestScore, keepScore } from './score-keeping.ts';
import type { Screen, Session } from './session.ts';

/** Shows and sounds a room, steers this terminal's seats, and keeps their scores. Subclasses say who may do what. */
export abstract class MatchScreen implements Screen {
  readonly minSize: Size;
  protected readonly hands: Hands;
  private readonly stopListening: () => void;
  private showsIntents = false;
  private best: { score: number; asOf: unknown } | undefined;

  constructor(
    protected readonly session: Session,
    protected readonly room: Room,
  ) {
    const { game } = room;
    this.minSize = game.view.minSize;
    this.hands = new Hands(session, room, () => this.ownSeats());
    this.stopListening = room.listen({
      changed: () => {
        session.music(room.playing ? game.music : undefined);
        session.terminal.redraw();
      },
      happened: ({ type }) => type in game.cues && session.sound(game.cues[type]),
      ended: () => this.keepScores(),
      noticed: (text) => session.host.warn(new Failure(text)),
      failed: (error) => session.failed(error),
    });
  }

  protected abstract ownSeats(): number[];
  /** The hints between the first, on moving, and the last, on help and quitting. */
  protected abstract hints(): Hint[];
  protected abstract banner(scene: Scene): Banner | undefined;
  /** A press of a key that does not move. */
  protected abstract command(key: Key): void;

  protected names(): readonly string[] {
    return sceneOf(this.room).names;
  }

  protected keepScores(): void {
    for (const seat of this.room.seats.keys()) keepScore(this.session, this.room, seat);
  }

  draw(cells: Cells): void {
    const { session, room } = this;
    const hints = [
      ...this.hands.hints,
      ...(room.game.view.showsIntents ? [{ keys: session.label('think'), does: 'see AI think' }] : []),
      ...this.hints(),
      { keys: session.label('help'), does: 'help' },
      session.canGoBack ? { keys: 'Esc', does: 'menu' } : { keys: session.label('quit'), does: 'quit' },
    ];
    const { controllers, state } = room.match;
    const intents = this.showsIntents ? controllers.map((controller) => controller.explain?.(state) ?? []) : undefined;
    // A new match or a swapped seat brings a new last controller, and perhaps another table of scores.
    if (this.best?.asOf !== controllers.at(-1))
      this.best = { score: bestScore(session, room), asOf: controllers.at(-1) };
    const scene = sceneOf(room, { names: this.names(), hints, intents, best: this.best?.score });
    const clearSpot = room.game.view.draw(cells, scene);
    const banner = this.banner(scene);
    if (banner) drawBanner(cells, banner, clearSpot);
  }

  key(key: Key): boolean {
    const { session } = this;
    if (this.hands.key(key) || key.action !== 'press') return false;
    const action = actionOf(key, session.settings.keys);
    if (action === 'help') session.push(helpScreen(session, this.room.game));
    else if (action === 'think') this.showsIntents = !this.showsIntents;
    else this.command(key);
    return false;
  }

  mouse(mouse: Mouse): void {
    this.hands.mouse(mouse);
  }

  close(): void {
    if (this.room.stage !== 'over') this.keepScores();
    this.stopListening();
    this.session.music(undefined);
  }
}
