// A challenge is ordinary play with fixed seats, its own cards before and after the match, and its own way of keeping
// results. daily.ts and gauntlet.ts fill those in.

import type { Hint } from '../../gfx/hints.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import type { Key } from '../../terminal/input.ts';
import { helpScreen, startKeys } from '../help.ts';
import { actionOf, isConfirm } from '../keys.ts';
import { PlayScreen } from '../play.ts';
import type { Screen } from '../session.ts';

/** One match of a challenge. It is for one person, so no seat changes hands, and it keeps its own results. */
export abstract class ChallengeScreen extends PlayScreen {
  /** For the help. */
  protected abstract readonly rules: string;
  /** What Enter leads to once the match is over. */
  protected abstract next(): Screen;
  /** The card before the match, and the one after it. */
  protected abstract card(over: boolean, scene: Scene): Banner;
  protected abstract override settle(givenUp: boolean): void;

  protected override review(): void {
    // Nothing can stop it from counting.
  }

  protected override command(key: Key): void {
    const { session, live } = this;
    const action = actionOf(key, session.settings.keys);
    if (isConfirm(key) && live.stage.name === 'over') session.replace(this.next());
    else if (isConfirm(key) || action === 'pause') super.command(key);
    else if (action === 'restart') session.notify('A challenge is played to its end, or left with Esc');
    else if (action === 'handOver' || /^[12]$/.test(key.name)) session.notify('No AI can play a challenge for you');
  }

  protected override help(): Screen {
    return helpScreen(this.session, this.live.game, this.live.setup.options, {
      intro: [this.rules],
      keys: startKeys(this.session),
    });
  }

  protected override hints(): Hint[] {
    return [{ keys: this.session.label('pause'), does: 'pause' }];
  }

  protected override banner(scene: Scene): Banner | undefined {
    const { name } = this.live.flow;
    if (name === 'start' || name === 'over') return this.card(name === 'over', scene);
    return super.banner(scene);
  }

  protected override pauseKeys(): string {
    return `${this.session.label('pause')} resume`;
  }
}
