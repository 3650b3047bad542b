import { constants } from 'node:os';
import type { Session } from '../screens/session.ts';
import type { LocalTerminal } from '../terminal/local.ts';

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
export type EndingSignal = (typeof ENDING_SIGNALS)[number];

export function exitCodeAfter(signal: EndingSignal): number {
  return 128 + constants.signals[signal];
}

/** Settles at the first. A signal that comes again has its usual effect if `listen` is `once`, and none if it is `on`. */
export function endingSignal(listen: 'on' | 'once'): Promise<EndingSignal> {
  return new Promise((resolve) => {
    for (const signal of ENDING_SIGNALS) process[listen](signal, () => resolve(signal));
  });
}

/** Ctrl-Z gives the terminal back and stops; `fg` takes it again. */
export function allowSuspending(
  terminal: LocalTerminal,
  session: Session,
  ended: () => boolean,
): (pid: number) => void {
  let suspending = false;
  const onSignal = (): void => suspend(process.pid);
  const suspend = (pid: number): void => {
    if (suspending || process.platform === 'win32') return;
    suspending = true;
    session.absent('suspended', true);
    terminal.close().then(() => {
      process.off('SIGTSTP', onSignal).kill(pid, 'SIGTSTP');
      // The process stops before this timer can fire. With no shell to stop for, it just goes on.
      setTimeout(() => {
        suspending = false;
        if (ended()) return;
        process.on('SIGTSTP', onSignal);
        terminal.reopen();
        session.absent('suspended', false);
      }, 30);
    });
  };
  process.on('SIGTSTP', onSignal);
  return suspend;
}
