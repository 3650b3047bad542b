import { NONE } from '../../engine/command.ts';
import type { Strategy } from '../../engine/controller.ts';
import type { AiBudget } from '../../live/seat.ts';

/** For all thinkers together. Ticks cannot be thinned, so this is what keeps them at 60. */
const MS_PER_FRAME = 5;
/** Thinking comes in bursts, so a thinker's cost is a mean of about this many ticks. */
const MEAN_OF = 120;
/** A burst makes a frame late, so time past `from` counts thrice. Past `to` it is more likely a pause of the process. */
const BURST_MS = { from: 2, to: 10 };

interface Thinker {
  ticksPerFrame: number;
  msPerTick: number;
  evict(): void;
}

const costOf = ({ ticksPerFrame, msPerTick }: Thinker): number => ticksPerFrame * msPerTick;

/**
 * Rations the strategies that think hard, by number and by the time that they take. One too many fails at once, and so
 * does the costliest when they take too long. The match then seats a stand-in.
 */
export function createAiBudget(maxThinkers: number): AiBudget {
  const seated = new Set<Thinker>();
  const lastMeasured = new WeakMap<Strategy, number>();
  const total = (amountOf: (thinker: Thinker) => number): number =>
    [...seated].reduce((sum, one) => sum + amountOf(one), 0);
  return (strategy, speed, create) => {
    if (!strategy.thinksHard) return create();
    const ticksPerFrame = Math.max(1, speed);
    const msPerTick = lastMeasured.get(strategy) ?? 0;
    // The first always gets a try, or one bad measurement would stand for ever.
    const noTime = seated.size > 0 && total(costOf) + ticksPerFrame * msPerTick > MS_PER_FRAME;
    if (noTime || total((one) => one.ticksPerFrame) + ticksPerFrame > maxThinkers)
      return { decide: () => NONE, failure: { cause: `The server has no room for another ${strategy.name} now` } };

    const controller = create();
    const untimed = controller.decide.bind(controller);
    const close = (): boolean => seated.delete(thinker);
    const evict = (): void => {
      close();
      Object.assign(controller, { failure: { cause: `The server has no time for ${strategy.name} now` } });
    };
    const thinker: Thinker = { ticksPerFrame, msPerTick, evict };
    const decide = (state: unknown): number => {
      const start = performance.now();
      const command = untimed(state);
      const ms = Math.min(performance.now() - start, BURST_MS.to);
      thinker.msPerTick += (ms + 2 * Math.max(0, ms - BURST_MS.from) - thinker.msPerTick) / MEAN_OF;
      lastMeasured.set(strategy, thinker.msPerTick);
      if (total(costOf) > MS_PER_FRAME) [...seated].reduce((a, b) => (costOf(a) > costOf(b) ? a : b)).evict();
      return command;
    };
    seated.add(thinker);
    return Object.assign(controller, { decide, close });
  };
}
