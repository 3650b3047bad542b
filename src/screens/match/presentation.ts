import type { Hint } from '../../gfx/hints.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import type { Play, PlayAction } from '../../play/play.ts';
import { type HelpContext, startKeys } from '../help.ts';
import type { Session } from '../session.ts';

/** The words of one kind of play. Whatever it leaves out is as in free play. */
export interface Presentation {
  /** The card before the match, or the one after it. */
  card?(stage: 'start' | 'over', scene: Scene): Banner | undefined;
  /** Comes before any card or other banner, at any moment but in play. `null` shows none. */
  banner?(scene: Scene): Banner | null | undefined;
  /** The hints between the first, on moving, and the last, on help and quitting. */
  hints?(): Hint[];
  backHint?: Hint;
  help?(): HelpContext;
  /** What leaving would cost, while that is at stake. */
  stake?(): string;
  /** Why an action is not allowed. */
  refusal?(action: PlayAction): string;
  /** Follows each change in who plays, as soon as it can be seen. */
  rearranged?(): void;
  /** Follows each change in the result. */
  reported?(): void;
  close?(): void;
}

export type Presenter<P extends Play> = (session: Session, play: P) => Presentation;

/** For a challenge, which is for one person and has its own rules. */
export function challengeWords(session: Session, rules: string): Presentation {
  return {
    help: () => ({ intro: [rules], keys: startKeys(session) }),
    refusal: (action) =>
      action === 'restart'
        ? 'A challenge is played to its end, or left with Esc'
        : 'No AI can play a challenge for you',
  };
}
