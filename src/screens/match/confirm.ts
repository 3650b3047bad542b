// One slip of a finger must not end a match that is well under way.
import type { Key } from '../../terminal/input.ts';
import { ask } from '../dialog.ts';
import { actionOf, keyLabel } from '../keys.ts';
import type { Session } from '../session.ts';

export interface Confirmation {
  title: string;
  /** What it would cost. */
  text: string;
  /** Follows the keys that agree, as in "R or Y restarts". */
  does: string;
}

/** Pauses and asks. The key that was pressed agrees when it is pressed again. Enter does not, since it also serves. */
export function confirm(
  session: Session,
  pressed: Key,
  { title, text, does }: Confirmation,
  proceed: () => void,
): void {
  const isEsc = pressed.name === 'escape';
  const label = isEsc ? 'Esc' : keyLabel(pressed.name, session.terminal.look.ascii);
  ask(session, {
    title,
    text,
    keys: `${label} or Y ${does} · ${isEsc ? 'N' : 'Esc'} goes on`,
    take: (key) => {
      if (key.action !== 'press') return undefined;
      if (['y', pressed.name].includes(key.name)) return proceed;
      if (actionOf(key, session.settings.keys) === 'quit') return () => session.host.end();
      const goesOn = ['n', 'enter', 'escape'].includes(key.name) || actionOf(key, session.settings.keys) === 'pause';
      return goesOn ? () => {} : undefined;
    },
  });
}

/** How long a key that leaves counts as the first of two. */
export const CONFIRM_EXIT_MS = 3000;

/** Where a match cannot pause for a question, the key that leaves must be pressed twice. Esc takes back a Q. */
export class ConfirmExit {
  private first: { name: string; at: number } | undefined;

  constructor(private readonly session: Session) {}

  /** Returns whether to ignore this press. `cost` follows "again to leave". */
  holdsBack({ name }: Key, cost: string): boolean {
    const now = performance.now();
    const first = this.first && now - this.first.at < CONFIRM_EXIT_MS ? this.first.name : undefined;
    if (first === name) return false;
    const isTakenBack = first !== undefined && name === 'escape';
    const label = name === 'escape' ? 'Esc' : this.session.label('quit');
    this.first = isTakenBack ? undefined : { name, at: now };
    this.session.notify(isTakenBack ? 'You play on' : `Press ${label} again to leave${cost}`);
    return true;
  }
}
