// Everyone on a server shares one core, and this folder decides who gets it.
//
// Each visitor, room and socket has an account, which is charged for the time that its work takes (meter.ts). Ticks are
// never left out, so the AIs that think in them are rationed (ai-budget.ts). All other work is a task in one queue, and
// the task that is due first runs first. A player is due before a spectator or a menu, and an account that uses more
// than a fair share is due later (cpu-usage.ts). A busy server therefore draws less often, and no match slows down.
// Keys and reads (sockets.ts) skip the queue, within a budget. No order helps against a stall, which is one long piece
// of work, so when the server has had too many, the accounts that caused them are suspended for a while.
//
// Every budget is a token bucket of milliseconds. Each constant has a case in test/server/load.test.ts that needs it.

import { type Animation, Clock } from '../../live/clock.ts';
import type { Runtime } from '../../live/live-match.ts';
import type { AiBudget } from '../../live/seat.ts';
import type { Role } from '../../terminal/terminal.ts';
import { CpuUsage, SERVER_STALL_BUDGET } from './cpu-usage.ts';
import { Meter } from './meter.ts';
import { TokenBucket } from './token-bucket.ts';

/** After this long, keys are read and matches tick before any more tasks run. */
export const SLICE_MS = 2;
/** How soon work that had to wait for a budget is looked at again. */
export const RETRY_MS = 4;
/** The accounts that were drawn for within this time are those that share the core. */
const COUNT_MS = 250;
/** Ticks wait for a round of frames only in a crowd. With fewer, it is late through a few slow frames. */
const CROWD = 50;
/** For all the keys that are obeyed at once. Many that come together must not hold up a tick. */
const INPUT_BUDGET = { perSecond: 400, capacity: 3 };
/** Tasks run before they are due only within this. The rest of the core is for bursts, and for collecting garbage. */
const IDLE_BUDGET = { perSecond: 500, capacity: 8 };

/** Work that can wait, such as a frame. */
export interface Task {
  /** Unset for work that draws nothing, which ranks with spectators. */
  readonly role?: Role;
  /** It should stop after SLICE_MS, and enqueue itself for the rest. */
  run(): void;
}

/** What one visitor, room or socket runs on. */
export interface Account {
  readonly usage: CpuUsage;
  readonly runtime: Runtime;
  /** However often a task is enqueued while it waits, it gets one turn. */
  enqueue(task: Task): void;
  /** For a key: the task runs at once if the budgets allow, or else in a player's place in the queue. */
  prioritise(task: Task): void;
  close(): void;
}

interface Turn {
  task: Task;
  usage: CpuUsage;
  dueAt: number;
  priority: boolean;
}

export class FairScheduler {
  readonly stallBudget = new TokenBucket(SERVER_STALL_BUDGET);
  private readonly inputBudget = new TokenBucket(INPUT_BUDGET);
  private readonly idleBudget = new TokenBucket(IDLE_BUDGET);
  /** All work is taken from the idle budget, ticks and reads too. */
  readonly meter = new Meter((ms) => this.idleBudget.spend(ms));
  private readonly clock = new Clock(this.roundIsUnfinished.bind(this), this.tick.bind(this));
  private readonly payers = new WeakMap<Animation, CpuUsage>();
  private readonly waiting = new Map<Task, Turn>();
  /** The waiting turns, with the next one last. It is unset when they must be sorted again. */
  private order: Turn[] | undefined;
  /** How many were drawn for before the last count, and who has been since. */
  private active = 1;
  private readonly drawnFor = new Set<CpuUsage>();
  private nextCountAt = 0;
  private sliceIsQueued = false;
  private retryTimer: NodeJS.Timeout | undefined;

  constructor(private readonly aiBudget: AiBudget) {}

  open(): Account {
    const usage = new CpuUsage(this.stallBudget);
    const charged = (method: keyof Runtime['clock']) => (animation: Animation) => {
      this.payers.set(animation, usage);
      this.clock[method](animation);
    };
    const clock = { wake: charged('wake'), hurry: charged('hurry'), remove: charged('remove') };
    return {
      usage,
      runtime: { clock, aiBudget: this.aiBudget },
      enqueue: (task) => this.enqueue(task, usage),
      prioritise: (task) => this.prioritise(task, usage),
      close: () => {
        for (const [task, turn] of this.waiting) if (turn.usage === usage) this.waiting.delete(task);
        this.drawnFor.delete(usage);
        this.order = undefined;
      },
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

  /** A tick is charged with the thinking in it. */
  private tick(animation: Animation): void {
    const mark = this.meter.start();
    animation.advance();
    this.payers.get(animation)?.charge(this.meter.since(mark));
  }

  /** Whether a player in a crowd, who has no penalty, still waits for the last tick's frame. */
  private roundIsUnfinished(): boolean {
    if (this.active < CROWD) return false;
    for (const { dueAt, usage } of this.waiting.values())
      if (dueAt <= usage.lastTurnAt && !usage.suspended) return true;
    return false;
  }

  private enqueue(task: Task, usage: CpuUsage): void {
    if (this.waiting.get(task)?.usage !== usage)
      this.add({ task, usage, dueAt: usage.dueAt(task.role, this.active), priority: false });
  }

  private prioritise(task: Task, usage: CpuUsage): void {
    if (this.waiting.get(task)?.priority || !usage.hasPriority) {
      this.enqueue(task, usage);
      return;
    }
    const turn = { task, usage, dueAt: usage.dueAt('playing', this.active), priority: true };
    this.waiting.set(task, turn);
    // The other keys of the same read come first, and share the frame.
    Promise.resolve().then(() => {
      if (this.waiting.get(task) !== turn) return;
      if (this.inputBudget.overdrawn) this.add(turn);
      else this.inputBudget.spend(this.run(turn));
    });
  }

  private add(turn: Turn): void {
    this.waiting.set(turn.task, turn);
    this.order = undefined;
    this.queueSlice();
  }

  private queueSlice(): void {
    if (!this.sliceIsQueued) setImmediate(() => this.runSlice());
    this.sliceIsQueued = true;
  }

  private runSlice(): void {
    this.order ??= [...this.waiting.values()].sort((a, b) => b.dueAt - a.dueAt);
    const { order } = this;
    const start = performance.now();
    if (start >= this.nextCountAt) this.countActive(start);
    try {
      for (let now = start; order.length > 0 && now < start + SLICE_MS; now = performance.now()) {
        const turn = order.pop() as Turn;
        if (turn.dueAt > now && this.idleBudget.overdrawn) order.length = 0;
        else if (this.waiting.get(turn.task) === turn && !turn.usage.suspended) this.run(turn);
      }
    } finally {
      this.sliceIsQueued = false;
      if (this.order?.length !== 0) this.queueSlice();
      else if (this.waiting.size > 0) this.retryTimer ??= setTimeout(() => this.retry(), RETRY_MS);
    }
  }

  private countActive(now: number): void {
    this.nextCountAt = now + COUNT_MS;
    this.active = Math.max(1, this.drawnFor.size);
    this.drawnFor.clear();
  }

  private retry(): void {
    this.retryTimer = this.order = undefined;
    this.queueSlice();
  }

  private run({ task, usage, priority }: Turn): number {
    this.waiting.delete(task);
    if (task.role) this.drawnFor.add(usage);
    const mark = this.meter.start();
    task.run();
    const ms = this.meter.since(mark);
    usage.chargeTurn(ms);
    if (priority) usage.priorityBudget.spend(ms);
    return ms;
  }
}
