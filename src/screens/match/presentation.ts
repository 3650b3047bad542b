import type { Cells } from '../../gfx/cells.ts';
import type { Hint } from '../../gfx/hints.ts';
import type { Medal } from '../../gfx/medals.ts';
import type { Banner, BannerLine, Scene } from '../../gfx/view.ts';
import type { Play, PlayAction } from '../../play/play.ts';
import type { Key } from '../../terminal/input.ts';
import { type HelpContext, startKeys } from '../help.ts';
import type { Session } from '../session.ts';
import type { EndCard } from './ending.ts';

/** What every page before a match must show. */
export interface PageFrame {
  lines: readonly BannerLine[];
  hints: readonly Hint[];
}

/** The words of one kind of play. Whatever it leaves out is as in free play. */
export interface Presentation {
  /** The card before the match. */
  card?(scene: Scene): Banner;
  /** In place of the field and that card. */
  page?(cells: Cells, frame: PageFrame): void;
  ending?(scene: Scene): EndCard;
  /** The keys that are its own before and after the match. `key` returns whether it took one. */
  ownKeys?: { hints(): Hint[]; key(key: Key): boolean };
  /** In place of the mode's own. */
  medals?(): readonly Medal[] | undefined;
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
        ? 'This match is played to its end, or left with Esc'
        : 'No AI can play the daily or the gauntlet for you',
  };
}
