// One slip of a finger must not end a match that is well under way.
import type { Key } from '../../terminal/input.ts';
import { ask } from '../dialog.ts';
import { actionOf, keyLabel } from '../keys.ts';
import type { Session } from '../session.ts';

export interface Confirmation {
  title: string;
  /** What it would cost. */
  text: string;
  /** Follows the keys that agree, as in "R, Y or Enter restarts". */
  does: string;
}

/** Pauses and asks. The key that was pressed agrees when it is pressed again. */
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
    keys: `${label}, Y or Enter ${does} · ${isEsc ? 'N' : 'Esc'} goes on`,
    take: (key) => {
      if (key.action !== 'press') return undefined;
      if (['y', 'enter', pressed.name].includes(key.name)) return proceed;
      if (actionOf(key, session.settings.keys) === 'quit') return () => session.host.end();
      const goesOn = ['n', 'escape'].includes(key.name) || actionOf(key, session.settings.keys) === 'pause';
      return goesOn ? () => {} : undefined;
    },
  });
}
