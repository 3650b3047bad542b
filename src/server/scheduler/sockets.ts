import type { Socket } from 'node:net';
import type { Bill } from './cpu-usage.ts';
import type { Meter } from './meter.ts';
import type { Job, Turns } from './scheduler.ts';

/** Room for a key exchange, and not for several. */
const PIECE = 256;
const POLL_MS = 20;

/**
 * Charges a connection for all that its bytes set off: key exchanges, channels that open, decoding. One that has cost
 * too much is read piece by piece, in its turn.
 */
export function chargeReads(socket: Socket, bill: Bill, meter: Meter, turns: Turns): void {
  let metered = false;
  const job: Job = {
    work: () => {
      if (socket.destroyed) return;
      metered = true;
      socket.read(Math.min(PIECE, socket.readableLength));
      metered = false;
      if (socket.readableLength > 0) turns.ask(job, bill);
      else if (bill.mayHurry) socket.resume();
      else setTimeout(() => turns.ask(job, bill), POLL_MS);
    },
  };
  const settle = (mark: number): void => {
    const ms = meter.since(mark);
    metered = false;
    bill.charge(ms);
    bill.haste.spend(ms);
    if (bill.mayHurry) return;
    socket.pause();
    turns.ask(job, bill);
  };
  socket.prependListener('data', () => {
    // The next tick comes as soon as the other listeners are done.
    if (!metered) process.nextTick(settle, meter.start());
    metered = true;
  });
}
