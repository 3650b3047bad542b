import type { Hint } from '../../gfx/hints.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import { PlayScreen } from '../play.ts';

/** A match taken over from a replay. It counts for nothing, and R goes back to where it was taken over. */
export class PracticeScreen extends PlayScreen {
  protected override review(): void {
    // It never counted.
  }

  protected override settle(): void {
    // Nothing is kept.
  }

  protected override get stake(): undefined {
    return undefined;
  }

  protected override backHint(): Hint {
    return { keys: 'Esc', does: 'replay' };
  }

  protected override banner(scene: Scene): Banner | undefined {
    if (this.live.flow.name !== 'start') return super.banner(scene);
    return { title: 'PRACTICE', lines: ['Enter or Space to go on from here'] };
  }
}
