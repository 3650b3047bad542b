import { spawn } from 'node:child_process';
import wavPlayer from 'node-wav-player';
import { messageOf } from '../base/errors.ts';
import type { SoundResult } from './messages.ts';
import { LIBRARY_PLAYER, OTHER_PLAYERS } from './programs.ts';

export interface Voice {
  stop(): void;
}

interface Attempt extends Voice {
  finished: Promise<void>;
}

/** A player that runs this much longer than its sound is stuck, as on a device that another program holds. */
export const GRACE_MS = 5000;

function throughLibrary(path: string): Attempt {
  // The library's one object tracks only its last process, and without `sync` a short sound never settles.
  const voice = new (wavPlayer.constructor as new () => typeof wavPlayer)();
  // Its `stop` is safe only if a process did start.
  return { finished: voice.play({ path, sync: true }), stop: () => voice._proc?.pid && voice.stop() };
}

function throughProgram(program: string, path: string): Attempt {
  const child = spawn(program, [path], { stdio: 'ignore' });
  const finished = new Promise<void>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => (code === 0 ? resolve() : reject(new Error(`exit ${code}`))));
  });
  return { finished, stop: () => child.pid && child.kill() };
}

/** Plays each file through the first program that can. */
export class Players {
  /** The one that last worked comes first. */
  private order = [LIBRARY_PLAYER, ...OTHER_PLAYERS];

  /** `done` is not called for a voice that was stopped. */
  play(path: string, lengthMs: number, done: (result: SoundResult) => void): Voice {
    const untried = [...this.order];
    const tried: string[] = [];
    let current: Attempt | undefined;
    let deadline: NodeJS.Timeout | undefined;
    const stop = (): void => {
      clearTimeout(deadline);
      current?.stop();
      current = undefined;
    };
    const tryNext = (): void => {
      const player = untried.shift();
      if (!player) {
        done(tried.length > 0 ? { failure: 'no-output', tried } : { failure: 'no-player' });
        return;
      }
      const attempt = player === LIBRARY_PLAYER ? throughLibrary(path) : throughProgram(player, path);
      const failed = (error: unknown): void => {
        if (current !== attempt) return;
        stop();
        if (!/ENOENT|platform/.test(messageOf(error))) tried.push(player);
        tryNext();
      };
      current = attempt;
      deadline = setTimeout(failed, lengthMs + GRACE_MS, new Error('stuck'));
      attempt.finished.then(() => {
        if (current !== attempt) return;
        stop();
        this.order = [player, ...this.order.filter((other) => other !== player)];
        done({ player });
      }, failed);
    };
    tryNext();
    return { stop };
  }
}
