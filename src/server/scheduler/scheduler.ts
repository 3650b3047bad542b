import type { Role } from '../../terminal/terminal.ts';
import type { Bill } from './cpu-usage.ts';
import type { Meter } from './meter.ts';
import { Allowance } from './token-bucket.ts';

/** After this long, keys are read and matches tick before any more is drawn. */
export const SLICE_MS = 2;
const RETRY_MS = 4;
const CENSUS_MS = 250;
/** Fewer than this can be late only through a few who are costly, and those are not waited for. */
const CROWD = 50;
/** For keys that are obeyed on the spot. Many that come together must not hold up a tick. */
const ON_THE_SPOT = { perSecond: 400, most: 3, debt: 10 };
/** Jobs that are not due yet are done only within this. The rest of the core is for bursts, and for collecting garbage. */
const COMFORT = { perSecond: 500, most: 8, debt: 8 };

/** Work that can wait, such as a frame. */
export interface Job {
  /** Unset for work that draws nothing, which ranks with spectators. */
  readonly role?: Role;
  /** It should stop after SLICE_MS, and ask again for the rest. */
  work(): void;
}

interface Turn {
  job: Job;
  bill: Bill;
  due: number;
  hurried: boolean;
}

/** Does the jobs that are due soonest. However often one asks meanwhile, it gets one turn. */
export class Turns {
  private readonly waiting = new Map<Job, Turn>();
  /** The waiting turns, with the next one last. It is unset when one has been added. */
  private order: Turn[] | undefined;
  private readonly onTheSpot = new Allowance(ON_THE_SPOT);
  private readonly comfort = new Allowance(COMFORT);
  private counted = 0;
  /** How many had a turn before the last census, and who has had one since. */
  private active = 1;
  private readonly served = new Set<Bill>();
  private nextCensus = 0;
  private running = false;
  private retryTimer: NodeJS.Timeout | undefined;
  private readonly onSlice = (): void => this.slice();

  constructor(private readonly meter: Meter) {}

  /** Whether a player in a crowd, who is not costly, still waits for a frame. */
  get behind(): boolean {
    if (this.active < CROWD) return false;
    for (const { due, bill } of this.waiting.values()) if (due <= bill.lastTurn && !bill.held) return true;
    return false;
  }

  ask(job: Job, bill: Bill): void {
    if (this.waiting.get(job)?.bill !== bill)
      this.add({ job, bill, due: bill.dueAs(job.role, this.active), hurried: false });
  }

  /** At once if there is time, and else in a player's place, unless this bill has had too much of that. */
  hurry(job: Job, bill: Bill): void {
    const old = this.waiting.get(job);
    if (old?.hurried || !bill.mayHurry) {
      this.ask(job, bill);
      return;
    }
    const turn = { job, bill, due: bill.dueAs('playing', this.active), hurried: true };
    this.waiting.set(job, turn);
    // The other keys of the same read come first, and share the frame.
    Promise.resolve().then(() => {
      if (this.waiting.get(job) !== turn) return;
      if (this.onTheSpot.overdrawn) this.add(turn);
      else this.onTheSpot.spend(this.run(turn));
    });
  }

  forget(bill: Bill): void {
    for (const [job, turn] of this.waiting) if (turn.bill === bill) this.waiting.delete(job);
    this.served.delete(bill);
    this.order = undefined;
  }

  private add(turn: Turn): void {
    this.waiting.set(turn.job, turn);
    this.order = undefined;
    this.start();
  }

  private start(): void {
    if (this.running) return;
    this.running = true;
    setImmediate(this.onSlice);
  }

  private slice(): void {
    const end = performance.now() + SLICE_MS;
    this.order ??= [...this.waiting.values()].sort((a, b) => b.due - a.due);
    const { order } = this;
    this.takeCensus();
    this.countWork();
    try {
      for (let now = performance.now(); order.length > 0 && now < end; now = performance.now()) {
        const turn = order.pop() as Turn;
        if (turn.due > now && this.comfort.overdrawn) order.length = 0;
        else if (this.waiting.get(turn.job) === turn && !turn.bill.held) this.run(turn);
      }
    } finally {
      this.running = false;
      this.countWork();
      if (this.order?.length !== 0) this.start();
      else if (this.waiting.size > 0) this.retryTimer ??= setTimeout(() => this.retry(), RETRY_MS);
    }
  }

  /** Ticks and reads count too. */
  private countWork(): void {
    this.comfort.spend(this.meter.counted - this.counted);
    this.counted = this.meter.counted;
  }

  private takeCensus(): void {
    const now = performance.now();
    if (now < this.nextCensus) return;
    this.nextCensus = now + CENSUS_MS;
    this.active = Math.max(1, this.served.size);
    this.served.clear();
  }

  private retry(): void {
    this.retryTimer = this.order = undefined;
    this.start();
  }

  private run({ job, bill, hurried }: Turn): number {
    this.waiting.delete(job);
    if (job.role) this.served.add(bill);
    const mark = this.meter.start();
    job.work();
    const ms = this.meter.since(mark);
    bill.chargeTurn(ms);
    if (hurried) bill.haste.spend(ms);
    return ms;
  }
}
