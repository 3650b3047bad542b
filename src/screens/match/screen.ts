// The one screen that shows a live match. A Play (src/play) decides what may be done and what the match comes to, and
// a Presentation has the words for that kind of play: free-play.ts, daily.ts, gauntlet.ts, practice.ts and ../room.

import type { Point } from '../../engine/geometry.ts';
import { HUMAN } from '../../games/players.ts';
import type { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import type { Hint } from '../../gfx/hints.ts';
import { drawBanner, drawMarker } from '../../gfx/panel.ts';
import type { Spot } from '../../gfx/placing.ts';
import { clockText } from '../../gfx/text.ts';
import type { Banner, Scene, Size } from '../../gfx/view.ts';
import { LagPredictor } from '../../live/lag-predictor.ts';
import type { LiveMatch } from '../../live/live-match.ts';
import type { Play } from '../../play/play.ts';
import type { Settings } from '../../store/settings.ts';
import type { Key, Mouse } from '../../terminal/input.ts';
import type { Role } from '../../terminal/terminal.ts';
import { pixelsHint } from '../graphics.ts';
import { helpScreen } from '../help.ts';
import { actionOf, isConfirm, isFree } from '../keys.ts';
import { sceneOf } from '../scene.ts';
import type { Absence, Screen, Session } from '../session.ts';
import { usualBanner } from './banners.ts';
import { MatchCommands } from './commands.ts';
import { MovementInput } from './movement-input.ts';
import { pingHint, pingToShow } from './ping.ts';
import type { Presentation, Presenter } from './presentation.ts';

/** What stays the same from frame to frame. It changes when the match is rearranged, or with the last four. */
interface Labels extends Pick<Scene, 'names' | 'hints'>, Pick<Play, 'best'> {
  settings: Settings;
  keyboard: unknown;
  cellSize: unknown;
  ping: number | undefined;
}

const MARK_TICKS = 90;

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
      noticed: (notice) => session.host.warn(notice),
      failed: (error) => session.failed(error),
    });
  }

  get minSize(): Size {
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

  draw(cells: Cells): void {
    const { live, play, movement } = this;
    const { match, setup, flow } = live;
    const scene = this.drawField(cells);
    if (setup.maxTicks && flow.name !== 'start' && flow.name !== 'over') {
      const left = ` ${clockText((setup.maxTicks - match.ticks) / setup.speed)} `;
      cells.text((cells.width >> 1) - 3, 0, left, PALETTE.bright, PALETTE.backdrop);
    }
    if (flow.name === 'play') return;
    const own = match.ticks <= this.marked.untilTick && live.status !== 'over' ? play.ownSeats : [];
    for (const [hand, seat] of own.entries()) {
      const area = live.game.ui.view.locate?.(cells, scene.state, seat);
      if (area) drawMarker(cells, area, own.length > 1 ? movement.labels[hand] : 'you');
    }
    const banner = this.banner(scene);
    const again = this.toWatch ? ['E to watch that again'] : [];
    if (banner) drawBanner(cells, { ...banner, lines: [...banner.lines, ...again] }, this.spotOn(cells));
  }

  drawBehind(cells: Cells): Spot {
    this.drawField(cells);
    return this.spotOn(cells);
  }

  private spotOn(cells: Cells): Spot {
    const { game, match } = this.live;
    return { ...this.clearSpot, avoid: game.ui.view.inMotion?.(cells, match.state) };
  }

  private drawField(cells: Cells): Scene {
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
    const { names, hints, best } = this.labels;
    const { controllers, state, rules } = live.match;
    const own = {
      names,
      calm: session.settings.calm,
      hints,
      intents: session.showsIntents ? controllers.map((controller) => controller.explain?.(state) ?? []) : undefined,
      best: best.counts ? Math.max(best.score, rules.returns(state)[0]) : best.score,
    };
    const scene = sceneOf(live, own, this.lagPredictor.look(roundTrip));
    this.clearSpot = live.game.ui.view.draw(cells, scene);
    return scene;
  }

  key(key: Key): boolean {
    const { session, live } = this;
    const action = actionOf(key, session.settings.keys);
    if (key.action === 'press' && live.isHeldFor('unfocused') && this.play.ownSeats.length > 0) {
      // A key shows that the focus is back, even if the terminal did not say so.
      live.hold('unfocused', false);
      if (live.flow.name === 'countdown' && (isConfirm(key) || action === 'pause')) return true;
    }
    if (this.movement.key(key) || key.action !== 'press') return false;
    if (action === 'help') session.push(helpScreen(session, live.game, live.setup.options, this.words.help?.()));
    else if (action === 'think') session.showsIntents = !session.showsIntents;
    else if (key.name === 'e' && this.toWatch) session.host.watch?.(this.toWatch);
    else this.commands.key(key);
    return false;
  }

  asksBeforeLeaving(key: Key, leave: () => void): boolean {
    return this.commands.asksBeforeLeaving(key, leave);
  }

  mouse(mouse: Mouse): void {
    this.movement.mouse(mouse);
  }

  absent(reason: Absence, absent: boolean): void {
    this.play.hold(reason, absent);
  }

  close(): void {
    this.stopListening();
    this.words.close?.();
    this.play.close();
    this.session.music(undefined);
  }

  private banner(scene: Scene): Banner | undefined {
    const { live, words } = this;
    const { name } = live.flow;
    const own = words.banner?.(scene);
    if (own !== undefined) return own ?? undefined;
    const card = name === 'start' || name === 'over' ? words.card?.(name, scene) : undefined;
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
      names: play.names,
      hints: this.hints(),
      best: play.best,
      settings,
      keyboard,
      cellSize: probe.cellSize,
      ping,
    };
  }

  private hints(): Hint[] {
    const { session, live, words } = this;
    const hasAi = live.seats.some(({ player }) => player !== HUMAN);
    const back = session.canGoBackFrom(this)
      ? { keys: 'Esc', does: 'menu' }
      : { keys: session.label('quit'), does: 'quit' };
    return [
      ...this.movement.hints,
      ...pingHint(this.ping),
      ...pixelsHint(session),
      ...(words.hints?.() ?? this.commands.hints),
      ...(hasAi ? [{ keys: session.label('think'), does: 'see AI think' }] : []),
      { keys: session.label('help'), does: 'help' },
      words.backHint ?? back,
    ];
  }
}
