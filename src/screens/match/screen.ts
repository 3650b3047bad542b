// The one screen that shows a live match. A Play (src/play) decides what may be done and what the match comes to, and
// a Presentation has the words for that kind of play: free-play.ts, campaign.ts, pair.ts, daily.ts, gauntlet.ts, practice.ts and ../room.

import type { Area, Point } from '../../engine/geometry.ts';
import type { Match } from '../../engine/match.ts';
import { HUMAN } from '../../games/players.ts';
import type { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import { drawHintLine, type Hint } from '../../gfx/hints.ts';
import { drawBanner, drawMarker, drawMarkerAbove } from '../../gfx/panel.ts';
import { middleOf, type Spot } from '../../gfx/placing.ts';
import { clockText } from '../../gfx/text.ts';
import type { Banner, Scene, Size } from '../../gfx/view.ts';
import { LagPredictor } from '../../live/lag-predictor.ts';
import type { LiveMatch } from '../../live/live-match.ts';
import type { Play } from '../../play/play.ts';
import type { Settings } from '../../store/settings.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import type { Role } from '../../terminal/terminal.ts';
import { pixelsHint, pixelsOffer } from '../graphics.ts';
import { helpScreen } from '../help.ts';
import { actionOf, isConfirm, isFree, isSpareKey } from '../keys.ts';
import { plainName } from '../names.ts';
import { sceneOf } from '../scene.ts';
import { type Absence, type Screen, type Session, SMALLEST } from '../session.ts';
import { usualBanner } from './banners.ts';
import { MatchCommands } from './commands.ts';
import { Confetti } from './confetti.ts';
import { plainEnding } from './end-cards.ts';
import { drawEnding } from './ending.ts';
import { MovementInput } from './movement-input.ts';
import { pingHint, pingToShow } from './ping.ts';
import type { Presentation, Presenter } from './presentation.ts';

/** What stays the same from frame to frame. It changes when the match is rearranged, or with the last four. */
interface Labels extends Pick<Scene, 'names' | 'hints' | 'medals'>, Pick<Play, 'best'> {
  settings: Settings;
  keyboard: unknown;
  cellSize: unknown;
  ping: number | undefined;
}

const MARK_TICKS = 90;
/** The last point or life is seen for this long before the ending. */
export const LINGER_TICKS = 30;

export class MatchScreen<P extends Play = Play> implements Screen {
  readonly live: LiveMatch;
  private readonly words: Presentation;
  private readonly movement: MovementInput;
  private readonly commands: MatchCommands;
  private readonly lagPredictor: LagPredictor;
  private readonly stopListening: () => void;
  private smallest: Size | undefined;
  private labels: Labels | undefined;
  private ping: number | undefined;
  /** Of the match whose honour has been celebrated. */
  private celebration: { match: Match; confetti?: Confetti } | undefined;
  /** What the field was last drawn on, which may be a part of the window. */
  private field: Cells | undefined;
  private clearSpot: Point = { x: 0, y: 0 };
  /** This terminal's pieces are marked while the match stands still, up to this tick. In play a mark could hide one. */
  private marked = { seats: '', untilTick: 0 };

  constructor(
    private readonly session: Session,
    readonly play: P,
    present: Presenter<P>,
  ) {
    const { live } = play;
    const { cues, music } = live.game.ui;
    this.live = live;
    this.words = present(session, play);
    this.movement = new MovementInput(session, play);
    this.commands = new MatchCommands(session, play, this.words);
    this.lagPredictor = new LagPredictor(live, play);
    play.listen({
      reported: () => {
        this.labels = undefined;
        this.words.reported?.();
        session.terminal.redraw();
      },
      replaced: (next) => session.replace(new MatchScreen(session, next, present)),
    });
    this.stopListening = live.listen({
      changed: () => {
        session.music(live.flow.name === 'play' ? music : undefined);
        session.terminal.redraw();
      },
      rearranged: () => {
        this.labels = this.smallest = undefined;
      },
      happened: ({ type }) => type in cues && session.sound(cues[type]),
      noticed: (notice) => {
        // A remark on the changed seats comes first, so that it does not replace the warning.
        this.words.rearranged?.();
        session.host.warn(notice);
      },
      failed: (error) => session.failed(error),
    });
  }

  get minSize(): Size {
    return this.showsPage || this.showsEnding ? SMALLEST : this.fieldSize;
  }

  private get showsPage(): boolean {
    return this.words.page !== undefined && this.live.stage.name === 'start';
  }

  /** A match between AIs that starts again by itself has only a banner. */
  private get showsEnding(): boolean {
    const { stage, restartAfter, effects, game } = this.live;
    if (stage.name !== 'over' || restartAfter !== undefined) return false;
    // Others may be waiting for what the ending says.
    if (this.live.shared || (this.live.hasHuman && this.play.ownSeats.length === 0)) return true;
    return (
      this.live.flow.name !== 'over' || !effects.some(({ type, age }) => age < LINGER_TICKS && game.ui.marks?.[type])
    );
  }

  private get fieldSize(): Size {
    this.smallest ??= this.live.game.ui.view.minSize(this.live.match.state);
    return this.smallest;
  }

  get role(): Role {
    return this.play.ownSeats.length > 0 ? 'playing' : 'watching';
  }

  get worthKeeping(): boolean {
    return this.play.worthKeeping;
  }

  /** The replay that the end card offers. */
  private get toWatch(): string | undefined {
    return this.live.flow.name === 'over' && isFree('e', this.session.settings.keys) ? this.play.replay : undefined;
  }

  /** The same, as a GIF. */
  private get toSave(): string | undefined {
    const { host, settings } = this.session;
    return this.live.flow.name === 'over' && host.saveGif && isFree('x', settings.keys) ? this.play.replay : undefined;
  }

  draw(cells: Cells): void {
    const { live, play, movement } = this;
    const { match, setup, flow } = live;
    if (this.showsPage || this.showsEnding) {
      this.drawBehind(cells);
      return;
    }
    const scene = this.drawField(cells);
    if (setup.maxTicks && flow.name !== 'start' && flow.name !== 'over') {
      const left = ` ${clockText((setup.maxTicks - match.ticks) / setup.speed)} `;
      cells.text((cells.width >> 1) - 3, 0, left, PALETTE.bright, PALETTE.backdrop);
    }
    if (flow.name === 'play') return;
    const own = match.ticks <= this.marked.untilTick && live.status !== 'over' ? play.ownSeats : [];
    for (const [hand, seat] of own.entries()) {
      const area = live.game.ui.view.locate?.(cells, scene.state, seat, play.ownPiece);
      if (area)
        (play.ownPiece > 0 ? drawMarkerAbove : drawMarker)(cells, area, own.length > 1 ? movement.labels[hand] : 'you');
    }
    const banner = this.banner(scene);
    const offer = flow.name === 'start' ? pixelsOffer(this.session).flatMap((line) => ['', line]) : [];
    if (banner) drawBanner(cells, { ...banner, lines: [...banner.lines, ...offer] }, this.spotOn(cells, scene));
  }

  drawBehind(cells: Cells): Spot {
    if (this.showsEnding) return { ...middleOf(cells), avoid: [this.drawEnding(cells)] };
    if (this.showsPage) {
      this.words.page?.(cells, { lines: pixelsOffer(this.session), hints: this.pageHints() });
      return middleOf(cells);
    }
    return this.spotOn(cells, this.drawField(cells));
  }

  private drawEnding(cells: Cells): Area {
    const { session, live, play } = this;
    const scene = this.scene();
    const card = this.words.ending?.(scene) ?? plainEnding(play, scene);
    const headline = drawEnding(cells, card, live, scene.names);
    drawHintLine(cells, this.pageHints());
    if (card.honour && this.celebration?.match !== live.match && !session.settings.calm) {
      this.celebration?.confetti?.close();
      this.celebration = { match: live.match, confetti: new Confetti(session) };
      session.sound({ sound: 'medal' });
    }
    if (card.honour) this.celebration?.confetti?.draw(cells);
    return headline;
  }

  private spotOn(cells: Cells, { state }: Scene): Spot {
    return { ...this.clearSpot, avoid: this.live.game.ui.view.inMotion?.(cells, state) };
  }

  private drawField(cells: Cells): Scene {
    const scene = this.scene();
    this.field = cells;
    this.clearSpot = this.live.game.ui.view.draw(cells, scene);
    return scene;
  }

  private scene(): Scene {
    const { session, live } = this;
    const fog = live.setup.handicap === 'fog';
    const { keyboard, probe, roundTrip = 0 } = session.terminal;
    this.ping = pingToShow(roundTrip, this.ping);
    if (
      this.labels?.settings !== session.settings ||
      this.labels.keyboard !== keyboard ||
      this.labels.cellSize !== probe.cellSize ||
      this.labels.ping !== this.ping
    )
      this.labels = this.relabel();
    const { names, hints, best } = this.labels;
    const { controllers, state, rules } = live.match;
    const own = {
      names,
      calm: session.settings.calm,
      hints,
      fog,
      medals: this.labels.medals,
      intents:
        session.showsIntents && !fog ? controllers.map((controller) => controller.explain?.(state) ?? []) : undefined,
      best: best.counts ? Math.max(best.score, rules.returns(state)[0]) : best.score,
    };
    return sceneOf(live, own, { ahead: this.lagPredictor.look(roundTrip), limitedView: this.play.limitedView });
  }

  key(key: Key): boolean {
    const { session, live } = this;
    const action = actionOf(key, session.settings.keys);
    if (key.action === 'press' && live.isHeldFor('unfocused') && this.play.ownSeats.length > 0) {
      // A key shows that the focus is back, even if the terminal did not say so.
      live.hold('unfocused', false);
      if (live.flow.name === 'countdown' && (isConfirm(key) || action === 'pause')) return true;
    }
    const isBetween = live.stage.name === 'start' || this.showsEnding;
    if (isBetween && key.action !== 'release' && this.words.ownKeys?.key(key)) return true;
    if (this.movement.key(key) || key.action !== 'press') return false;
    if (action === 'help') session.push(helpScreen(session, live.game, live.setup.options, this.words.help?.()));
    else if (action === 'think') session.showsIntents = !session.showsIntents;
    else if (key.name === 'e' && this.toWatch) session.host.watch?.(this.toWatch);
    else if (this.toSave && isSpareKey(key, 'x', session.settings.keys)) session.host.saveGif?.(this.toSave);
    else if (isConfirm(key) && this.showsPage) this.startFromPage();
    // An Enter that was meant for a serve must not skip the ending.
    else if (!isConfirm(key) || live.stage.name !== 'over' || isBetween || !live.hasHuman) this.commands.key(key);
    return false;
  }

  private startFromPage(): void {
    const { session, live, fieldSize } = this;
    const { width, height } = session.terminal.size;
    if (width < fieldSize.width || height < fieldSize.height) {
      session.notify(`This game needs a window of ${fieldSize.width}x${fieldSize.height}`);
      return;
    }
    this.play.confirm();
    if (live.stage.name !== 'start') live.countIn();
  }

  asksBeforeLeaving(key: Key, leave: () => void): boolean {
    return this.commands.asksBeforeLeaving(key, leave);
  }

  mouse(mouse: Mouse): void {
    if (this.field) this.movement.mouse(mouse, this.field);
  }

  absent(reason: Absence, absent: boolean): void {
    this.play.hold(reason, absent);
  }

  close(): void {
    this.stopListening();
    this.celebration?.confetti?.close();
    this.words.close?.();
    this.play.close();
    this.session.music(undefined);
  }

  private banner(scene: Scene): Banner | undefined {
    const { live, words } = this;
    const { name } = live.flow;
    const own = words.banner?.(scene);
    if (own !== undefined) return own ?? undefined;
    const card = name === 'start' ? words.card?.(scene) : undefined;
    return card ?? usualBanner(this.session, this.play, scene, this.movement.hints);
  }

  private relabel(): Labels {
    const { session, live, play, ping } = this;
    const { settings, terminal } = session;
    const seats = play.ownSeats.join();
    this.words.rearranged?.();
    if (live.match.ticks === 0) this.marked = { seats, untilTick: 1 };
    else if (seats !== this.marked.seats) this.marked = { seats, untilTick: live.match.ticks + MARK_TICKS };
    const { keyboard, probe } = terminal;
    return {
      names: play.names.map(plainName),
      medals: this.words.medals?.(),
      hints: this.hints(),
      best: play.best,
      settings,
      keyboard,
      cellSize: probe.cellSize,
      ping,
    };
  }

  private get lastHints(): Hint[] {
    const { session, words } = this;
    const back = session.canGoBackFrom(this)
      ? { keys: 'Esc', does: 'menu' }
      : { keys: session.label('quit'), does: 'quit' };
    return [{ keys: session.label('help'), does: 'help' }, words.backHint ?? back];
  }

  private pageHints(): Hint[] {
    return [
      ...(this.showsPage ? [{ keys: 'Enter', does: 'play' }] : []),
      ...(this.words.ownKeys?.hints() ?? this.words.hints?.() ?? []),
      ...(this.toWatch ? [{ keys: 'E', does: 'watch that again' }] : []),
      ...(this.toSave ? [{ keys: 'X', does: 'save a GIF' }] : []),
      ...this.lastHints,
    ];
  }

  private hints(): Hint[] {
    const { session, live, words } = this;
    const hasAi =
      live.seats.some(({ player }) => player !== HUMAN) && live.setup.handicap !== 'fog' && !this.play.limitedView;
    return [
      ...this.movement.hints,
      ...pingHint(this.ping),
      ...pixelsHint(session),
      ...(words.hints?.() ?? this.commands.hints),
      ...(hasAi ? [{ keys: session.label('think'), does: 'see AI think' }] : []),
      ...this.lastHints,
    ];
  }
}
