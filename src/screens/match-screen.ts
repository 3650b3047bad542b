import { Failure } from '../base/errors.ts';
import type { Point } from '../engine/geometry.ts';
import { HUMAN } from '../games/players.ts';
import type { Cells } from '../gfx/cells.ts';
import type { Hint } from '../gfx/hints.ts';
import { drawBanner, drawMarker } from '../gfx/panel.ts';
import type { Banner, Moment, Scene, Size } from '../gfx/view.ts';
import { FRAMES_PER_COUNT } from '../live/flow.ts';
import { LagPredictor } from '../live/lag-predictor.ts';
import type { LiveMatch } from '../live/live-match.ts';
import { LiveRecorder } from '../play/live-recorder.ts';
import { isWellUnderWay, ScoreKeeper } from '../play/score-keeper.ts';
import type { Settings } from '../store/settings.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import type { Role } from '../terminal/terminal.ts';
import { Announcer } from './announcer.ts';
import { confirm } from './confirm.ts';
import { pixelsHint } from './graphics.ts';
import { Hands } from './hands.ts';
import { helpScreen } from './help.ts';
import { actionOf, isConfirm, isFree } from './keys.ts';
import { pingHint, pingToShow } from './ping.ts';
import { namesOf, sceneOf } from './scene.ts';
import { SecondThought } from './second-thought.ts';
import type { Screen, Session } from './session.ts';

/** What stays the same from frame to frame. It changes when the match is rearranged, or with the last four. */
interface Labels extends Pick<Scene, 'names' | 'hints'> {
  best: number;
  /** Whether the score on the screen would go into the table. */
  scoring: boolean;
  settings: Settings;
  keyboard: unknown;
  cellSize: unknown;
  ping: number | undefined;
}

const MARK_TICKS = 90;
/** The end card then stays inside the narrowest maze. */
const STORY_WIDTH = 33;

/** Shows and sounds a live match, and steers this terminal's seats. Subclasses say who may do what. */
export abstract class MatchScreen implements Screen {
  protected readonly hands: Hands;
  private readonly stopListening: () => void;
  private smallest: Size | undefined;
  private labels: Labels | undefined;
  protected readonly keeper: ScoreKeeper;
  private readonly taping: LiveRecorder | undefined;
  private readonly secondThought: SecondThought;
  private readonly announcer: Announcer;
  private readonly lagPredictor: LagPredictor;
  private ping: number | undefined;
  /** Until this tick, a match that stands still marks the pieces that this terminal steers. In play that could hide one. */
  private marked = { seats: '', untilTick: 0 };

  constructor(
    protected readonly session: Session,
    protected readonly live: LiveMatch,
  ) {
    const { game } = live;
    this.hands = new Hands(session, live, () => this.ownSeats());
    this.lagPredictor = new LagPredictor(live, () => this.ownSeats());
    this.secondThought = new SecondThought(session);
    const { profile } = session;
    if (profile.replayStore && !live.setup.from)
      this.taping = new LiveRecorder(profile, live, profile.replayStore, () => this.keeper.saved);
    this.keeper = new ScoreKeeper(profile, live, () => this.ownSeats(), this.taping);
    this.announcer = new Announcer(session, live, this.keeper, () => this.ownSeats());
    this.stopListening = live.listen({
      changed: () => {
        session.music(live.flow.name === 'play' ? game.ui.music : undefined);
        session.terminal.redraw();
      },
      rearranged: () => {
        this.labels = this.smallest = undefined;
        this.review();
      },
      happened: ({ type }) => type in game.ui.cues && session.sound(game.ui.cues[type]),
      ended: () => this.settle(false),
      noticed: (text) => session.host.warn(new Failure(text)),
      failed: (error) => session.failed(error),
    });
  }

  get minSize(): Size {
    this.smallest ??= this.live.game.ui.view.minSize(this.live.match.state);
    return this.smallest;
  }

  get role(): Role {
    return this.ownSeats().length > 0 ? 'playing' : 'watching';
  }

  /** The replay that the end card offers. */
  private get toWatch(): string | undefined {
    return this.live.flow.name === 'over' && isFree('e', this.session.settings.keys) ? this.taping?.name : undefined;
  }

  protected abstract ownSeats(): number[];
  /** The hints between the first, on moving, and the last, on help and quitting. */
  protected abstract hints(): Hint[];
  /** A press of a key that does not move. */
  protected abstract command(key: Key): void;

  protected names(): readonly string[] {
    const [first, second] = this.ownSeats();
    return namesOf(this.live).map((name, seat) =>
      seat === first ? this.session.name : seat === second ? 'friend' : name,
    );
  }

  /** Follows each change in who plays. */
  protected review(): void {
    this.keeper.review();
    this.announcer.review();
  }

  /** The match has ended, or is being given up. */
  protected settle(givenUp: boolean): void {
    this.announcer.settle(() => this.names(), givenUp);
  }

  /** What it would cost to give the match up now, if that is worth asking about. */
  protected get stake(): string | undefined {
    if (!isWellUnderWay(this.live) || this.ownSeats().length === 0) return undefined;
    const earned = this.keeper.achievement(true);
    const cost = earned && ('won' in earned ? ' It counts as a loss.' : ' Its score is kept.');
    return `This match ends here.${cost ?? ''}`;
  }

  asksBeforeLeaving(key: Key, leave: () => void): boolean {
    const { stake, session, live } = this;
    if (stake === undefined) return false;
    // A question would take the keys from someone whose match goes on, and has no room in too small a window.
    if (live.shared || session.tooSmall) return this.secondThought.holdsBack(key, `. ${stake}`);
    confirm(session, key, { title: 'Leave?', text: stake, does: 'leaves' }, leave);
    return true;
  }

  protected restart(key: Key): void {
    const { stake, live } = this;
    const { match } = live;
    const restart = (): void => {
      if (live.match !== match) return;
      this.settle(true);
      live.restart();
    };
    if (stake === undefined) restart();
    else confirm(this.session, key, { title: 'Restart?', text: stake, does: 'restarts' }, restart);
  }

  private relabel(): Labels {
    const { session, live, keeper } = this;
    const own = this.ownSeats();
    this.review();
    if (live.match.ticks === 0) this.marked = { seats: own.join(), untilTick: 1 };
    else if (own.join() !== this.marked.seats)
      this.marked = { seats: own.join(), untilTick: live.match.ticks + MARK_TICKS };
    const scoring = live.seats[0].player === HUMAN && !keeper.objection;
    const { settings, terminal } = session;
    return {
      names: this.names(),
      hints: this.allHints(),
      best: keeper.best,
      scoring,
      settings,
      keyboard: terminal.keyboard,
      cellSize: terminal.probe.cellSize,
      ping: this.ping,
    };
  }

  protected banner({ state, names }: Scene): Banner | undefined {
    const { live } = this;
    if (live.flow.name === 'play') return undefined;
    const withLine = (banner: Banner | undefined, ...lines: string[]): Banner => ({
      title: banner?.title ?? 'PAUSED',
      lines: [...(banner?.lines ?? []), ...lines],
    });
    const { flow } = live;
    const { view } = live.game.ui;
    if (flow.name === 'paused' || (flow.name === 'held' && flow.paused) || live.waitsTo === 'pause') {
      const moves = this.hands.hints.map((hint) => `${hint.keys} move · `).join('');
      return withLine(view.banner('paused', state, names), moves + this.pauseKeys());
    }
    if (live.underWay && live.isHeldFor('unfocused')) return withLine(undefined, 'The window lost focus');
    if (flow.name === 'countdown')
      return { title: 'GET READY', lines: [`${Math.ceil(flow.frames / FRAMES_PER_COUNT)}`] };
    if (live.waitsTo)
      return withLine(this.gameBanner(live.waitsTo, { state, names }), `Enter or Space to ${live.waitsTo}`);
    if (live.stage.name !== 'over') return undefined;
    const again = `Enter or Space ${live.game.rules.kind === 'duel' ? 'for a rematch' : 'to play again'}`;
    return withLine(
      view.banner('over', state, names),
      ...this.storyLines(),
      '',
      live.restartAfter ? 'A new game is coming' : again,
    );
  }

  /** What the game itself says at this moment, to whoever sits here. */
  protected gameBanner(moment: Moment, { state, names }: Pick<Scene, 'state' | 'names'>): Banner | undefined {
    const { view, seatGoals } = this.live.game.ui;
    const banner = view.banner(moment, state, names);
    const goal = moment === 'start' && seatGoals?.[this.ownSeats()[0]];
    return banner && goal ? { ...banner, lines: [goal] } : banner;
  }

  protected pauseKeys(): string {
    return `${this.session.label('pause')} resume · ${this.session.label('restart')} restart`;
  }

  /** For the end card. */
  protected storyLines(): string[] {
    const { game, match, story } = this.live;
    const lines: string[] = [];
    for (const fact of game.ui.view.stats?.describe(story, match.state) ?? []) {
      const fits = lines.length > 0 && `${lines.at(-1)} · ${fact}`.length <= STORY_WIDTH;
      lines.push(fits ? `${lines.pop()} · ${fact}` : fact);
    }
    return [...lines, ...(this.keeper.brokeRecord ? ['A new record!'] : [])];
  }

  private allHints(): Hint[] {
    const { session, live } = this;
    return [
      ...this.hands.hints,
      ...pingHint(this.ping),
      ...pixelsHint(session),
      ...this.hints(),
      ...(live.seats.some(({ player }) => player !== HUMAN)
        ? [{ keys: session.label('think'), does: 'see AI think' }]
        : []),
      { keys: session.label('help'), does: 'help' },
      this.backHint(),
    ];
  }

  protected help(): Screen {
    return helpScreen(this.session, this.live.game, this.live.setup.options);
  }

  protected backHint(): Hint {
    const { session } = this;
    return session.canGoBackFrom(this) ? { keys: 'Esc', does: 'menu' } : { keys: session.label('quit'), does: 'quit' };
  }

  draw(cells: Cells): void {
    const { live } = this;
    const { scene, clearSpot } = this.drawBehind(cells);
    const own =
      live.match.ticks <= this.marked.untilTick && live.status !== 'over' && live.flow.name !== 'play'
        ? this.ownSeats()
        : [];
    for (const [hand, seat] of own.entries()) {
      const area = live.game.ui.view.locate?.(cells, scene.state, seat);
      if (area) drawMarker(cells, area, own.length > 1 ? this.hands.labels[hand] : 'you');
    }
    const banner = this.banner(scene);
    const again = this.toWatch ? ['E to watch that again'] : [];
    if (banner) drawBanner(cells, { ...banner, lines: [...banner.lines, ...again] }, clearSpot);
  }

  drawBehind(cells: Cells): { scene: Scene; clearSpot: Point } {
    const { session, live } = this;
    const { keyboard, probe, roundTrip = 0 } = session.terminal;
    this.ping = pingToShow(roundTrip, this.ping);
    if (
      this.labels?.settings !== session.settings ||
      this.labels.keyboard !== keyboard ||
      this.labels.cellSize !== probe.cellSize ||
      this.labels.ping !== this.ping
    )
      this.labels = this.relabel();
    const { names, hints, scoring, best } = this.labels;
    const { controllers, state, rules } = live.match;
    const intents = session.showsIntents
      ? controllers.map((controller) => controller.explain?.(state) ?? [])
      : undefined;
    const own = {
      names,
      calm: session.settings.calm,
      hints,
      intents,
      best: scoring ? Math.max(best, rules.returns(state)[0]) : best,
    };
    const scene = sceneOf(live, own, this.lagPredictor.look(roundTrip));
    return { scene, clearSpot: live.game.ui.view.draw(cells, scene) };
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
    if (action === 'help') session.push(this.help());
    else if (action === 'think') session.showsIntents = !session.showsIntents;
    else if (key.name === 'e' && this.toWatch) session.host.watch?.(this.toWatch);
    else this.command(key);
    return false;
  }

  mouse(mouse: Mouse): void {
    this.hands.mouse(mouse);
  }

  close(): void {
    this.announcer.close();
    if (this.live.status !== 'over') this.settle(true);
    this.keeper.close();
    this.taping?.close();
    this.stopListening();
    this.session.music(undefined);
  }
}
