import type { Key } from '../../terminal/input.ts';
import type { Session } from '../session.ts';

/** How long a key that leaves counts as the first of two. */
export const CONFIRM_EXIT_MS = 3000;

/** Makes a person press the key that leaves twice, where one slip of a finger would cost too much. */
export class ConfirmExit {
  private warnedAt = -Infinity;

  constructor(private readonly session: Session) {}

  /** Returns whether to ignore this press. `cost` follows "again to leave". */
  holdsBack({ name }: Key, cost: string): boolean {
    const now = performance.now();
    if (now - this.warnedAt < CONFIRM_EXIT_MS) return false;
    this.warnedAt = now;
    this.session.notify(`Press ${name === 'escape' ? 'Esc' : this.session.label('quit')} again to leave${cost}`);
    return true;
  }
}
