import { FRAME_MS } from '../../engine/rules.ts';
import type { Role } from '../../terminal/terminal.ts';
import { STALL_MS } from './meter.ts';
import { TokenBucket } from './token-bucket.ts';

/** How long after its last turn an account's next is due. */
const ROLE_DELAY_MS: Readonly<Record<Role, number>> = { playing: 0, watching: 160, browsing: 400 };
/** Those who are being drawn for divide `total` ms of each frame. No share is below `least`, however large the crowd. */
const FAIR_SHARE_MS = { total: 10, least: 0.25 };
/** Caps the penalty, so that a costly player still outranks a spectator. */
const MAX_PENALTY_MS = 150;
const USAGE_WINDOW_MS = 2000;

/** For one account's work that skips the queue: reads, keys, and the frames that show them. */
const PRIORITY_BUDGET = { perSecond: 20, capacity: 30 };
/** For the time that stalls take beyond STALL_MS. An account starts with little, so reconnecting gains little. */
export const SERVER_STALL_BUDGET = { perSecond: 20, capacity: 400, maxDebt: 100 };
const OWN_STALL_BUDGET = { perSecond: 1, capacity: 100, initial: 30 };
/** Collecting everybody's garbage stalls whoever is at work, so this share of an account's work is taken off its stalls. */
const GC_DISCOUNT = 0.03;

/** The milliseconds that one account has used, and when its next turn is due because of them. */
export class CpuUsage {
  readonly priorityBudget = new TokenBucket(PRIORITY_BUDGET);
  private readonly ownStalls = new TokenBucket(OWN_STALL_BUDGET, OWN_STALL_BUDGET.initial);
  /** All of its work, fading over USAGE_WINDOW_MS. */
  private recent = 0;
  private sinceStall = 0;
  private meanTurn = 0;
  lastTurnAt = performance.now();

  constructor(private readonly serverStalls: TokenBucket) {}

  /** Whether it must wait, even if the server has nothing else to do. */
  get suspended(): boolean {
    return this.ownStalls.overdrawn && this.serverStalls.overdrawn;
  }

  get hasPriority(): boolean {
    return !this.priorityBudget.overdrawn && !this.suspended;
  }

  /** The penalty grows with the square of what it uses beyond a fair share among so many. */
  dueAt(role: Role | undefined, among: number): number {
    const perFrame = Math.max(this.meanTurn, (FRAME_MS * this.recent) / USAGE_WINDOW_MS);
    const shares = perFrame / Math.max(FAIR_SHARE_MS.least, FAIR_SHARE_MS.total / among);
    const penalty = Math.min(MAX_PENALTY_MS, Math.max(0, shares - 1) ** 2 * FRAME_MS);
    return this.lastTurnAt + ROLE_DELAY_MS[role ?? 'watching'] + penalty;
  }

  charge(ms: number): void {
    this.recent += ms;
    this.sinceStall += ms;
    if (ms <= STALL_MS) return;
    this.ownStalls.spend(ms - STALL_MS - GC_DISCOUNT * this.sinceStall);
    this.sinceStall = 0;
    this.serverStalls.spend(ms - STALL_MS);
  }

  chargeTurn(ms: number): void {
    const now = performance.now();
    this.recent /= 1 + (now - this.lastTurnAt) / USAGE_WINDOW_MS;
    this.lastTurnAt = now;
    // One slow turn may be a collection of everybody's garbage, so it moves the mean only so far.
    this.meanTurn += (Math.min(ms, 4 * this.meanTurn + FAIR_SHARE_MS.least) - this.meanTurn) / 4;
    this.charge(ms);
  }
}
