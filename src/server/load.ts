import { Clock } from '../live/clock.ts';
import type { Runtime } from '../live/live-match.ts';
import { createAiBudget } from './ai-budget.ts';
import type { Limits } from './limits.ts';

/** What one visitor, or one room, runs on. */
export interface Account {
  readonly runtime: Runtime;
  close(): void;
}

/** Shares the server's one core. */
export class Load {
  private readonly runtime: Runtime;

  constructor({ maxThinkers }: Limits) {
    this.runtime = { clock: new Clock(), aiBudget: createAiBudget(maxThinkers) };
  }

  open(): Account {
    return { runtime: this.runtime, close: () => {} };
  }
}
