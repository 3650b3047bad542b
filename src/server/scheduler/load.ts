import type { Socket } from 'node:net';
import { type Animation, Clock } from '../../live/clock.ts';
import type { Runtime } from '../../live/live-match.ts';
import type { AiBudget } from '../../live/seat.ts';
import type { Limits } from '../limits.ts';
import { createAiBudget } from './ai-budget.ts';
import { ALL_STALLS, Bill } from './cpu-usage.ts';
import { Meter } from './meter.ts';
import { type Job, Turns } from './scheduler.ts';
import { chargeReads } from './sockets.ts';
import { Allowance } from './token-bucket.ts';

/** A key exchange and a first frame take a few milliseconds, so arrivals are spread out, and more so after many stalls. */
const ARRIVAL_MS = { usual: 25, stalled: 400 };

/** What one visitor, or one room, runs on. */
export interface Account {
  readonly runtime: Runtime;
  /** Gives the job a turn when the server has time for it. */
  ask(job: Job): void;
  /** The same for a key, which goes ahead of the queue. */
  hurry(job: Job): void;
  close(): void;
}

/** Shares the server's one core. No tick is left out; all else is done in turns, by what each account has cost. */
export class Load {
  private readonly clock = new Clock(() => this.turns.behind);
  private readonly aiBudget: AiBudget;
  private readonly meter = new Meter();
  private readonly turns = new Turns(this.meter);
  private readonly stalls = new Allowance(ALL_STALLS);
  private readonly arrivals = new Map<Socket, () => void>();
  private arrivalTimer: NodeJS.Timeout | undefined;

  constructor({ maxThinkers }: Limits) {
    this.aiBudget = createAiBudget(maxThinkers);
  }

  open(): Account {
    const { turns } = this;
    const bill = new Bill(this.stalls);
    return {
      runtime: { clock: this.clockFor(bill), aiBudget: this.aiBudget },
      ask: (job) => turns.ask(job, bill),
      hurry: (job) => turns.hurry(job, bill),
      close: () => turns.forget(bill),
    };
  }

  /** For the server's own work, which the visitor or room that happens to set it off should not pay for. */
  uncharged<T>(work: () => T): T {
    const mark = this.meter.start();
    try {
      return work();
    } finally {
      this.meter.since(mark);
    }
  }

  /** Pauses a new socket until there is time for it. `start` must resume it, as ssh2 does. Its reads are then charged. */
  admit(socket: Socket, start: () => void): void {
    socket.pause();
    socket.once('close', () => this.arrivals.delete(socket));
    this.arrivals.set(socket, start);
    if (!this.arrivalTimer) this.letIn();
  }

  private letIn(): void {
    const [first] = this.arrivals;
    const gap = this.stalls.overdrawn ? ARRIVAL_MS.stalled : ARRIVAL_MS.usual;
    this.arrivalTimer = first && setTimeout(() => this.letIn(), gap);
    if (!first) return;
    const [socket, start] = first;
    this.arrivals.delete(socket);
    chargeReads(socket, new Bill(this.stalls), this.meter, this.turns);
    start();
  }

  /** The one clock, with each tick, and the thinking in it, put on a bill. */
  private clockFor(bill: Bill): Runtime['clock'] {
    const { clock, meter } = this;
    const twins = new WeakMap<Animation, Animation>();
    const charged = (animation: Animation): Animation => {
      const twin = twins.get(animation) ?? new Charged(animation, bill, meter);
      twins.set(animation, twin);
      return twin;
    };
    return {
      wake: (animation) => clock.wake(charged(animation)),
      hurry: (animation) => clock.hurry(charged(animation)),
      remove: (animation) => clock.remove(charged(animation)),
    };
  }
}

class Charged implements Animation {
  constructor(
    private readonly animation: Animation,
    private readonly bill: Bill,
    private readonly meter: Meter,
  ) {}

  get moving(): boolean {
    return this.animation.moving;
  }

  advance(): void {
    const mark = this.meter.start();
    this.animation.advance();
    this.bill.charge(this.meter.since(mark));
  }

  present(): void {
    this.animation.present();
  }

  fail(error: unknown): void {
    this.animation.fail(error);
  }
}
