import type { Socket } from 'node:net';
import { type FairScheduler, RETRY_MS, type Task } from './scheduler.ts';

/** A key exchange and a first frame take a few milliseconds, so arrivals are spread out, and more so after many stalls. */
const ARRIVAL_GAP_MS = { usual: 25, stalled: 400 };
/** Room for a key exchange, and not for several. */
const READ_BYTES = 256;

/** Charges a socket for all that its bytes set off. Past its priority budget, it is read piece by piece, in its turn. */
function chargeReads(socket: Socket, scheduler: FairScheduler): void {
  const { usage, enqueue } = scheduler.open();
  let metered = false;
  const readPiece: Task = {
    run: () => {
      if (socket.destroyed) return;
      metered = true;
      socket.read(Math.min(READ_BYTES, socket.readableLength));
      metered = false;
      if (socket.readableLength > 0) enqueue(readPiece);
      else if (usage.hasPriority) socket.resume();
      else setTimeout(() => enqueue(readPiece), RETRY_MS);
    },
  };
  const charge = (mark: number): void => {
    const ms = scheduler.meter.since(mark);
    metered = false;
    usage.charge(ms);
    usage.priorityBudget.spend(ms);
    if (usage.hasPriority) return;
    socket.pause();
    enqueue(readPiece);
  };
  socket.prependListener('data', () => {
    // The next tick comes as soon as the other listeners are done.
    if (!metered) process.nextTick(charge, scheduler.meter.start());
    metered = true;
  });
}

/** Lets new sockets in one at a time. */
export class Arrivals {
  private readonly waiting = new Map<Socket, () => void>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly scheduler: FairScheduler) {}

  /** Pauses the socket until there is time for it. `start` must resume it, as ssh2 does. */
  add(socket: Socket, start: () => void): void {
    socket.pause();
    socket.once('close', () => this.waiting.delete(socket));
    this.waiting.set(socket, start);
    if (!this.timer) this.admitNext();
  }

  private admitNext(): void {
    const [first] = this.waiting;
    const gap = this.scheduler.stallBudget.overdrawn ? ARRIVAL_GAP_MS.stalled : ARRIVAL_GAP_MS.usual;
    this.timer = first && setTimeout(() => this.admitNext(), gap);
    if (!first) return;
    const [socket, start] = first;
    this.waiting.delete(socket);
    chargeReads(socket, this.scheduler);
    start();
  }
}
