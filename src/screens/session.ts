// All that a person sees is a stack of screens in a Session, which hands keys to the top one and asks it to draw. The
// same screens run at home and on a server: whatever differs is behind the Host (host.ts). One screen shows any live
// match (match/screen.ts).

import { cycle } from '../base/cycle.ts';
import { Failure } from '../base/errors.ts';
import type { Cue } from '../games/game.ts';
import type { Cells } from '../gfx/cells.ts';
import type { Look } from '../gfx/color.ts';
import { drawMessage, drawNotice } from '../gfx/panel.ts';
import type { Spot } from '../gfx/placing.ts';
import type { Size } from '../gfx/view.ts';
import type { Play } from '../play/play.ts';
import type { Profile } from '../play/profile.ts';
import type { Action, Settings } from '../store/settings.ts';
import type { Key, Mouse, TerminalInput } from '../terminal/input.ts';
import type { Role, Terminal, TerminalUser } from '../terminal/terminal.ts';
import { graphicsOf, graphicsOn, lookFor, obstacleTo } from './graphics.ts';
import type { Host } from './host.ts';
import { actionOf, keyLabel } from './keys.ts';

/** Why a person cannot see or steer the top screen. */
export type Absence = 'too-small' | 'unfocused' | 'suspended' | 'covered' | 'dropped';

export interface Screen {
  readonly minSize: Size;
  /** Without this, the person is browsing. */
  readonly role?: Role;
  /** The match that it shows. */
  readonly play?: Play;
  /** Whether it should wait for someone whose link has dropped. */
  readonly worthKeeping?: boolean;
  /** Starts with `cells.clear` or `cells.backdrop`. */
  draw(cells: Cells): void;
  /** The same, as the ground for a dialog, and where that should go. Without this, a dialog stands alone. */
  drawBehind?(cells: Cells): Spot;
  /** Returns true to keep the key from its common meaning: Esc goes back, M mutes and Q quits. */
  key(key: Key): boolean;
  /** Returns true if it has asked first. It then calls `leave` itself, or lets the next press through. */
  asksBeforeLeaving?(key: Key, leave: () => void): boolean;
  mouse?(mouse: Mouse): void;
  absent?(reason: Absence, absent: boolean): void;
  close?(): void;
}

const SIGNAL_KEYS = { 'ctrl-c': 'SIGINT', 'ctrl-\\': 'SIGQUIT', 'ctrl-z': 'SIGTSTP' } as const;

const PROBE_WAIT_MS = 2000;

export const SMALLEST: Size = { width: 40, height: 12 };

/** One person's visit: a stack of screens on one terminal, and their settings. */
export class Session implements TerminalUser {
  /** The last match's result, for the shell once the screen has been given back. */
  exitMessage: string | undefined;
  /** V holds from one match to the next. */
  showsIntents = false;
  /** From another person. It is shown, and can be answered, only while nothing is being played. */
  invitation: { text: string; answer(isAccepted: boolean): void } | undefined;
  /** The name of the person who has yet to answer this one's challenge. */
  challenged: string | undefined;
  private readonly stack: Screen[] = [];
  /** What the terminal's environment allows. */
  ownLook: Look;
  /** Whether it has been said why there are no pixels. */
  private explained = false;
  private probeTimer: NodeJS.Timeout | undefined;
  private notice: string | undefined;
  private noticeTimer: NodeJS.Timeout | undefined;

  constructor(
    public terminal: Terminal,
    public settings: Settings,
    readonly host: Host,
  ) {
    this.ownLook = terminal.look;
    terminal.user = this;
    this.applyLook();
  }

  /** What this person is called in the scores. */
  get name(): string {
    return this.settings.name || this.host.loginName;
  }

  get profile(): Profile {
    const { runtime, scores, daily, progress, par, replayStore } = this.host;
    const session = this;
    return {
      get name(): string {
        return session.name;
      },
      runtime,
      scores,
      daily,
      progress,
      par,
      replayStore: this.settings.replays ? replayStore : undefined,
      warn: (error) => this.host.warn(error),
    };
  }

  /** Whether Esc leads to another screen, or out. */
  canGoBackFrom(screen: Screen): boolean {
    return this.stack.indexOf(screen) > 0;
  }

  get top(): Screen | undefined {
    return this.stack.at(-1);
  }

  has(isWanted: (screen: Screen) => boolean): boolean {
    return this.stack.some(isWanted);
  }

  get worthKeeping(): boolean {
    return this.has((screen) => screen.worthKeeping === true);
  }

  /** The match that this person is in or watches, even under a dialog. */
  get play(): Play | undefined {
    return this.stack.findLast(({ play }) => play)?.play;
  }

  private get openInvitation(): Session['invitation'] {
    return this.worthKeeping || this.tooSmall ? undefined : this.invitation;
  }

  get role(): Role {
    return this.top?.role ?? 'browsing';
  }

  get tooSmall(): boolean {
    const { width, height } = this.top?.minSize ?? SMALLEST;
    return this.terminal.size.width < width || this.terminal.size.height < height;
  }

  /** Goes on, as it stands, at another terminal. */
  moveTo(terminal: Terminal, ownLook: Look): void {
    this.terminal = terminal;
    this.ownLook = ownLook;
    this.explained = false;
    clearTimeout(this.probeTimer);
    this.probeTimer = undefined;
    terminal.user = this;
    this.absent('unfocused', false);
    terminal.reset(terminal.size, lookFor(this.settings.graphics, terminal, ownLook));
  }

  label(action: Action): string {
    return keyLabel(this.settings.keys[action], this.terminal.look.ascii);
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    if (!this.settings.sound) this.host.speaker?.silence();
    this.applyLook();
    this.host.remember?.(changes).catch((error) => this.host.warn(error));
  }

  /** Goes to the next look that the terminal has, and remembers it. */
  nextGraphics(by: number): void {
    const choices = graphicsOn(this.terminal, this.ownLook);
    const graphics = cycle(choices, graphicsOf(this.terminal.look), by);
    if (choices.length > 1) this.change({ graphics });
    this.notify(
      choices.length > 1 ? `Graphics: ${graphics}` : `Only ascii: ${obstacleTo('blocks', this.terminal, this.ownLook)}`,
    );
  }

  /** Shows a line over any screen, for about as long as it takes to read. */
  notify(text: string): void {
    if (!this.top) return;
    this.notice = text;
    clearTimeout(this.noticeTimer);
    const hide = (): void => {
      this.notice = undefined;
      this.terminal.redraw();
    };
    this.noticeTimer = setTimeout(hide, 1000 + 50 * text.length);
    this.terminal.redraw();
  }

  /** If the action is refused with a Failure, its message is shown. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.notify(error.message);
    }
  }

  sound({ sound, big }: Cue): void {
    if (!this.settings.sound) return;
    if (this.host.speaker) this.host.speaker.effect(sound);
    else if (big && this.settings.bell) this.terminal.ring();
  }

  music(tune: string | undefined): void {
    if (this.settings.sound) this.host.speaker?.music(tune);
  }

  push(screen: Screen): void {
    this.absent('covered', true);
    // It was about the screen that is now covered.
    this.notice = undefined;
    this.stack.push(screen);
    this.resized();
  }

  replace(screen: Screen): void {
    this.stack.pop()?.close?.();
    this.stack.push(screen);
    this.resized();
  }

  back(): void {
    this.notice = undefined;
    this.stack.pop()?.close?.();
    this.absent('covered', false);
    this.resized();
    if (!this.top) this.host.end();
  }

  close(): void {
    while (this.top) this.stack.pop()?.close?.();
    clearTimeout(this.noticeTimer);
    clearTimeout(this.probeTimer);
  }

  absent(reason: Absence, absent: boolean): void {
    // The focus and the link belong to the window, whichever screen is on top when they come back.
    const ofAll = reason === 'unfocused' || reason === 'dropped';
    for (const screen of ofAll ? this.stack : this.stack.slice(-1)) screen.absent?.(reason, absent);
  }

  resized(): void {
    this.applyLook();
    this.absent('too-small', this.tooSmall);
    this.terminal.redraw();
  }

  failed(error: unknown): void {
    this.host.end(error);
  }

  draw(cells: Cells): void {
    const { top } = this;
    if (!top) return;
    if (this.tooSmall) {
      const { width, height } = top.minSize;
      drawMessage(cells, ['Window too small', `Needs ${width}x${height}, has ${cells.width}x${cells.height}`]);
    } else top.draw(cells);
    const notice = this.notice ?? (this.openInvitation && `${this.openInvitation.text}. Y plays, N declines`);
    if (notice) drawNotice(cells, notice);
  }

  input(input: TerminalInput): void {
    if (input.type !== 'focus') this.host.active?.();
    if (input.type === 'focus') this.absent('unfocused', !input.focused);
    else if (input.type === 'key') this.key(input);
    else if (!this.tooSmall) this.top?.mouse?.(input);
    this.terminal.redraw();
  }

  private key(key: Key): void {
    const pressed = key.action === 'press';
    const action = actionOf(key, this.settings.keys);
    if (pressed && key.name in SIGNAL_KEYS) this.host.signal(SIGNAL_KEYS[key.name as keyof typeof SIGNAL_KEYS]);
    else if ((!this.tooSmall && this.top?.key(key)) || !pressed) return;
    else if (this.openInvitation && !action && /^[yn]$/.test(key.name)) this.openInvitation.answer(key.name === 'y');
    else if (key.name === 'escape') this.leave(key, this.stack.slice(-1), () => this.back());
    else if (action === 'quit') this.leave(key, this.stack, () => this.host.end());
    else if (action === 'graphics') this.nextGraphics(1);
    else if (action === 'mute') {
      this.change({ sound: !this.settings.sound });
      this.notify(this.settings.sound ? 'Sound on' : 'Sound off');
    }
  }

  private leave(key: Key, closing: readonly Screen[], leave: () => void): void {
    if (!closing.some((screen) => screen.asksBeforeLeaving?.(key, leave))) leave();
  }

  private applyLook(): void {
    const { terminal, ownLook } = this;
    const wanted = this.settings.graphics;
    const look = lookFor(wanted, terminal, ownLook);
    if (look.ascii !== terminal.look.ascii || look.cellSize !== terminal.look.cellSize)
      terminal.reset(terminal.size, look);
    if (wanted !== 'pixels' || look.cellSize || this.explained || !this.top) return;
    const explain = (): void => {
      const obstacle = obstacleTo(wanted, terminal, ownLook);
      if (!obstacle || this.explained) return;
      this.explained = true;
      this.notify(`No pixels, so ${graphicsOf(terminal.look)}: ${obstacle}`);
    };
    if (terminal.probe.asking) this.probeTimer ??= setTimeout(explain, PROBE_WAIT_MS);
    else explain();
  }
}
