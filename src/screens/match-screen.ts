import { Failure } from '../engine/errors.ts';
import type { Cells } from '../gfx/cells.ts';
import type { Hint } from '../gfx/hints.ts';
import { drawBanner } from '../gfx/panel.ts';
import type { Banner, Scene, Size } from '../gfx/view.ts';
import { FRAMES_PER_COUNT } from '../live/flow.ts';
import type { LiveMatch } from '../live/live-match.ts';
import type { Settings } from '../store/settings.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { Hands } from './hands.ts';
import { helpScreen } from './help.ts';
import { actionOf, isConfirm } from './keys.ts';
import { namesOf, sceneOf } from './scene.ts';
import { bestScore, keepScore } from './score-keeping.ts';
import type { Screen, Session } from './session.ts';

/** Shows and sounds a live match, steers this terminal's seats, and keeps their scores. Subclasses say who may do what. */
export abstract class MatchScreen implements Screen {
  readonly minSize: Size;
  protected readonly hands: Hands;
  private readonly stopListening: () => void;
  private showsIntents = false;
  /** What stays the same from frame to frame, and what it was worked out for. */
  private labels: (Pick<Scene, 'names' | 'hints'> & { settings: Settings; keyboard: unknown }) | undefined;
  private best: { score: number; asOf: unknown } | undefined;

  constructor(
    protected readonly session: Session,
    protected readonly live: LiveMatch,
  ) {
    const { game } = live;
    this.minSize = game.ui.view.minSize;
    this.hands = new Hands(session, live, () => this.ownSeats());
    this.stopListening = live.listen({
      changed: () => {
        session.music(live.flow.name === 'play' ? game.ui.music : undefined);
        session.terminal.redraw();
      },
      rearranged: () => {
        this.labels = undefined;
      },
      happened: ({ type }) => type in game.ui.cues && session.sound(game.ui.cues[type]),
      ended: () => this.keepScores(),
      noticed: (text) => session.host.warn(new Failure(text)),
      failed: (error) => session.failed(error),
    });
  }

  protected abstract ownSeats(): number[];
  /** The hints between the first, on moving, and the last, on help and quitting. */
  protected abstract hints(): Hint[];
  /** A press of a key that does not move. */
  protected abstract command(key: Key): void;

  protected names(): readonly string[] {
    return namesOf(this.live);
  }

  protected keepScores(): void {
    for (const seat of this.live.seats.keys()) keepScore(this.session, this.live, seat);
  }

  protected banner({ state, names }: Scene): Banner | undefined {
    const { live, session } = this;
    if (live.flow.name === 'play') return undefined;
    const withLine = (banner: Banner | undefined, ...lines: string[]): Banner => ({
      title: banner?.title ?? 'PAUSED',
      lines: [...(banner?.lines ?? []), ...lines],
    });
    const { flow } = live;
    const { view, restartAfter } = live.game.ui;
    if (flow.name === 'paused' || (flow.name === 'held' && flow.paused) || live.waitsTo === 'pause') {
      const keys = `${session.label('pause')} resume · ${session.label('restart')} restart`;
      const moves = this.hands.hints.map((hint) => `${hint.keys} move · `).join('');
      return withLine(view.banner('paused', state, names), moves + keys);
    }
    if (live.underWay && live.isHeldFor('unfocused')) return withLine(undefined, 'The window lost focus');
    if (flow.name === 'countdown')
      return { title: 'GET READY', lines: [`${Math.ceil(flow.frames / FRAMES_PER_COUNT)}`] };
    if (live.waitsTo) return withLine(view.banner(live.waitsTo, state, names), `Enter or Space to ${live.waitsTo}`);
    if (live.stage.name !== 'over') return undefined;
    return withLine(
      view.banner('over', state, names),
      restartAfter
        ? 'A new game is coming'
        : `Enter or Space ${live.game.rules.kind === 'duel' ? 'for a rematch' : 'to play again'}`,
    );
  }

  private allHints(): Hint[] {
    const { session, live } = this;
    return [
      ...this.hands.hints,
      ...(live.game.ui.view.showsIntents ? [{ keys: session.label('think'), does: 'see AI think' }] : []),
      ...this.hints(),
      { keys: session.label('help'), does: 'help' },
      session.canGoBack ? { keys: 'Esc', does: 'menu' } : { keys: session.label('quit'), does: 'quit' },
    ];
  }

  draw(cells: Cells): void {
    const { session, live } = this;
    const { settings, terminal } = session;
    if (this.labels?.settings !== settings || this.labels.keyboard !== terminal.keyboard)
      this.labels = { names: this.names(), hints: this.allHints(), settings, keyboard: terminal.keyboard };
    const { names, hints } = this.labels;
    const { controllers, state } = live.match;
    const intents = this.showsIntents ? controllers.map((controller) => controller.explain?.(state) ?? []) : undefined;
    // A new match or a swapped seat brings a new last controller, and perhaps another table of scores.
    if (this.best?.asOf !== controllers.at(-1))
      this.best = { score: bestScore(session, live), asOf: controllers.at(-1) };
    const scene = sceneOf(live, { names, hints, intents, best: this.best?.score });
    const clearSpot = live.game.ui.view.draw(cells, scene);
    const banner = this.banner(scene);
    if (banner) drawBanner(cells, banner, clearSpot);
  }

  key(key: Key): boolean {
    const { session, live } = this;
    const action = actionOf(key, session.settings.keys);
    if (key.action === 'press' && live.isHeldFor('unfocused') && this.ownSeats().length > 0) {
      // A key shows that the focus is back, even if the terminal did not say so.
      live.hold('unfocused', false);
      if (live.flow.name === 'countdown' && (isConfirm(key) || action === 'pause')) return true;
    }
    if (this.hands.key(key) || key.action !== 'press') return false;
    if (action === 'help') session.push(helpScreen(session, this.live.game));
    else if (action === 'think') this.showsIntents = !this.showsIntents;
    else this.command(key);
    return false;
  }

  mouse(mouse: Mouse): void {
    this.hands.mouse(mouse);
  }

  close(): void {
    if (this.live.stage.name !== 'over') this.keepScores();
    this.stopListening();
    this.session.music(undefined);
  }
}
