import { NONE } from '../engine/command.ts';
import type { AiBudget } from '../live/seat.ts';

/** Rations the strategies that think hard. One too many fails at once, and the match seats a stand-in. */
export function createAiBudget(most: number): AiBudget {
  let claimed = 0;
  return (strategy, speed, create) => {
    if (!strategy.thinksHard) return create();
    const share = Math.max(1, speed);
    if (claimed + share > most)
      return { decide: () => NONE, failure: `The server has no room for another ${strategy.name} now` };
    claimed += share;
    const close = (): void => {
      claimed -= share;
    };
    return Object.assign(create(), { close });
  };
}
