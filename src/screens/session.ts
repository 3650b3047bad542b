import type { Cells } from '../gfx/cells.ts';
import { drawMessage } from '../gfx/panel.ts';
import type { Size } from '../gfx/view.ts';
import type { Input, Key, Mouse } from '../terminal/input.ts';
import type { Terminal, TerminalUser } from '../terminal/terminal.ts';
import { type Action, actionOf, type Bindings, keyLabel } from './keys.ts';

/** Why a person cannot see or steer the top screen. */
export type Absence = 'too-small' | 'unfocused' | 'suspended' | 'covered';

export interface Screen {
  readonly minSize: Size;
  draw(cells: Cells): void;
  /** Returns true to keep the key from its usual meaning: Esc goes back and Q quits. */
  key(key: Key): boolean;
  mouse?(mouse: Mouse): void;
  absent?(reason: Absence, absent: boolean): void;
  close?(): void;
}

export interface Preferences {
  steer: 'auto' | 'tap' | 'glide';
  keys: Bindings;
}

/** What a session needs from whatever runs it. */
export interface Host {
  end(error?: unknown): void;
  /** Ctrl-C, Ctrl-\ or Ctrl-Z, which raw mode delivers as keys. */
  signal(name: 'SIGINT' | 'SIGQUIT' | 'SIGTSTP'): void;
}

const SIGNAL_KEYS = { 'ctrl-c': 'SIGINT', 'ctrl-\\': 'SIGQUIT', 'ctrl-z': 'SIGTSTP' } as const;

export const SMALLEST: Size = { width: 40, height: 12 };

/** One person's visit: a stack of screens on one terminal. */
export class Session implements TerminalUser {
  private readonly stack: Screen[] = [];

  constructor(
    readonly terminal: Terminal,
    readonly preferences: Preferences,
    private readonly host: Host,
  ) {
    terminal.user = this;
  }

  private get top(): Screen | undefined {
    return this.stack.at(-1);
  }

  private get tooSmall(): boolean {
    const { width, height } = this.top?.minSize ?? SMALLEST;
    return this.terminal.size.width < width || this.terminal.size.height < height;
  }

  label(action: Action): string {
    return keyLabel(this.preferences.keys[action], this.terminal.look.ascii);
  }

  push(screen: Screen): void {
    this.absent('covered', true);
    this.stack.push(screen);
    this.resized();
  }

  replace(screen: Screen): void {
    this.stack.pop()?.close?.();
    this.stack.push(screen);
    this.resized();
  }

  back(): void {
    this.stack.pop()?.close?.();
    this.absent('covered', false);
    this.resized();
    if (!this.top) this.host.end();
  }

  close(): void {
    while (this.top) this.stack.pop()?.close?.();
  }

  absent(reason: Absence, absent: boolean): void {
    this.top?.absent?.(reason, absent);
  }

  resized(): void {
    this.absent('too-small', this.tooSmall);
    this.terminal.redraw();
  }

  failed(error: unknown): void {
    this.host.end(error);
  }

  draw(cells: Cells): void {
    const { top } = this;
    if (!top) return;
    if (!this.tooSmall) top.draw(cells);
    else {
      const { width, height } = top.minSize;
      drawMessage(cells, ['Window too small', `Needs ${width}x${height}, has ${cells.width}x${cells.height}`]);
    }
  }

  input(input: Input): void {
    if (input.type === 'focus') this.absent('unfocused', !input.focused);
    else if (input.type === 'key') this.key(input);
    else if (!this.tooSmall) this.top?.mouse?.(input);
    this.terminal.redraw();
  }

  private key(key: Key): void {
    const pressed = key.action === 'press';
    if (pressed && key.name in SIGNAL_KEYS) this.host.signal(SIGNAL_KEYS[key.name as keyof typeof SIGNAL_KEYS]);
    else if ((!this.tooSmall && this.top?.key(key)) || !pressed) return;
    else if (key.name === 'escape') this.back();
    else if (actionOf(key, this.preferences.keys) === 'quit') this.host.end();
  }
}
