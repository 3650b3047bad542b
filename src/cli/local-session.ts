import { constants } from 'node:os';
import { Failure } from '../engine/errors.ts';
import type { Look } from '../gfx/color.ts';
import { USUAL_KEYS } from '../screens/keys.ts';
import { type Screen, Session } from '../screens/session.ts';
import { CastFile } from '../terminal/cast.ts';
import { hasTerminal, LocalTerminal } from '../terminal/local.ts';
import { detectLook } from '../terminal/look.ts';
import type { LookFlags } from './flags.ts';

export interface LocalFlags extends LookFlags {
  record?: string;
}

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export function localLook(flags: LookFlags): Look {
  const look = detectLook(process.env, process.platform === 'win32');
  return { ascii: flags.ascii || look.ascii, colors: flags.color ? look.colors : 0 };
}

/** Ctrl-Z gives the terminal back and stops; `fg` takes it again. */
function allowSuspending(terminal: LocalTerminal, session: Session, ended: () => boolean): (pid: number) => void {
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

/** Shows screens on this process's terminal until the person leaves, and restores it whatever happens. */
export async function runLocally(
  flags: LocalFlags,
  open: (session: Session) => Screen,
  otherwise: string,
): Promise<void> {
  if (!hasTerminal()) throw new Failure(`This needs a terminal for both input and output.\n${otherwise}`);
  const terminal = new LocalTerminal(localLook(flags));
  if (flags.record !== undefined) terminal.recorder = new CastFile(flags.record, terminal.size);

  let ended = false;
  let resolve: (error: unknown) => void;
  const ending = new Promise((settle) => {
    resolve = settle;
  });
  const end = (error?: unknown): void => {
    ended = true;
    session.close();
    resolve(error);
  };
  const endBy = (signal: (typeof ENDING_SIGNALS)[number]): void => {
    process.exitCode ??= 128 + constants.signals[signal];
    end();
  };
  const session: Session = new Session(
    terminal,
    { steer: flags.steer ?? 'auto', keys: USUAL_KEYS },
    // Process 0 is the whole job, which includes a launcher such as npx.
    { end, signal: (name) => (name === 'SIGTSTP' ? suspend(0) : endBy(name)) },
  );
  const suspend = allowSuspending(terminal, session, () => ended);
  for (const signal of ENDING_SIGNALS) process.on(signal, () => endBy(signal));
  process.on('uncaughtException', end);
  process.stdout.removeAllListeners('error');
  for (const stream of [process.stdin, process.stdout]) stream.on('error', () => endBy('SIGHUP'));
  process.stdin.on('end', () => endBy('SIGHUP'));

  try {
    session.push(open(session));
    terminal.open();
  } catch (error) {
    end(error);
  }
  const error = await ending;
  await terminal.close();
  if (error !== undefined) throw error;
}
