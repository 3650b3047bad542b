import type { MatchSetup } from '../../live/setup.ts';
import { Practice } from '../../play/practice.ts';
import type { Session } from '../session.ts';
import { MatchScreen } from './screen.ts';

export function practiceScreen(session: Session, setup: MatchSetup): MatchScreen<Practice> {
  return new MatchScreen(session, new Practice(session.profile, setup), () => ({
    backHint: { keys: 'Esc', does: 'replay' },
    card: () => ({ title: 'PRACTICE', lines: ['Enter or Space to go on from here'] }),
  }));
}
