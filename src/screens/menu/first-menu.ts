import type { Screen, Session } from '../session.ts';
import { MenuScreen } from './menu.ts';
import type { Row } from './rows.ts';

interface Content {
  rows: Row[];
  aside: string;
}

/** The home screen or the lobby. Its content is read again after `freshMs`, and when it comes back into sight. */
export function firstMenu(session: Session, freshMs: number, read: () => Content, help?: () => Screen): MenuScreen {
  let known: (Content & { at: number }) | undefined;
  const present = (): Content => {
    if (!known || performance.now() - known.at >= freshMs) known = { ...read(), at: performance.now() };
    return known;
  };
  return new MenuScreen(session, 'Arcade', () => present().rows, {
    aside: () => present().aside,
    hasLargeTitle: true,
    help,
    uncovered: () => {
      known = undefined;
    },
  });
}
