import { FRAME_MS } from '../../engine/rules.ts';
import type { Role } from '../../terminal/terminal.ts';
import { STALL_MS } from './meter.ts';
import { Allowance } from './token-bucket.ts';

// All amounts are milliseconds.

/** How long after its last frame the next is due. A server with time to spare does not wait for that. */
const PATIENCE: Readonly<Record<Role, number>> = { playing: 0, watching: 160, browsing: 400 };
/** Those who are being drawn for share this much of each frame. Nobody is costly for less than `least`. */
const FAIR = { shared: 10, least: 0.25 };
/** The costly stay ahead of the next role. */
const MOST_FOR_COST = 150;
const MEMORY_MS = 2000;

/** Work that goes ahead of the queue: keys, and the frames that show them. */
const HASTE = { perSecond: 20, most: 30, debt: 30 };
/** Stalls, for the whole server, and for one account once the server's are used up. */
export const ALL_STALLS = { perSecond: 20, most: 400, debt: 100 };
const OWN_STALLS = { perSecond: 1, most: 100, debt: 100 };
const FIRST_STALLS = 30;
/** Collections of everybody's garbage stall whoever is at work, so this share of an account's work is forgiven. */
const FORGIVEN = 0.03;

/** What one account has cost, and what follows from that. */
export class Bill {
  readonly haste = new Allowance(HASTE);
  private readonly stalls = new Allowance(OWN_STALLS, FIRST_STALLS);
  /** All that it has cost, fading over MEMORY_MS. */
  private recent = 0;
  private sinceStall = 0;
  private turnCost = 0;
  lastTurn = performance.now();

  constructor(private readonly allStalls: Allowance) {}

  /** Whether it must wait, even if the server has nothing else to do. */
  get held(): boolean {
    return this.stalls.overdrawn && this.allStalls.overdrawn;
  }

  get mayHurry(): boolean {
    return !this.haste.overdrawn && !this.held;
  }

  /** One that costs more than an even share among so many waits, the more so the more it costs. */
  dueAs(role: Role | undefined, among: number): number {
    const perFrame = Math.max(this.turnCost, (FRAME_MS * this.recent) / MEMORY_MS);
    const shares = perFrame / Math.max(FAIR.least, FAIR.shared / among);
    return (
      this.lastTurn + PATIENCE[role ?? 'watching'] + Math.min(MOST_FOR_COST, Math.max(0, shares - 1) ** 2 * FRAME_MS)
    );
  }

  charge(ms: number): void {
    this.recent += ms;
    this.sinceStall += ms;
    if (ms <= STALL_MS) return;
    this.stalls.spend(ms - STALL_MS - FORGIVEN * this.sinceStall);
    this.sinceStall = 0;
    this.allStalls.spend(ms - STALL_MS);
  }

  chargeTurn(ms: number): void {
    const now = performance.now();
    this.recent /= 1 + (now - this.lastTurn) / MEMORY_MS;
    this.lastTurn = now;
    // One slow turn may be a collection of everybody's garbage.
    this.turnCost += (Math.min(ms, 4 * this.turnCost + FAIR.least) - this.turnCost) / 4;
    this.charge(ms);
  }
}
