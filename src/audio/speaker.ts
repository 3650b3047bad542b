// Starting a sound player blocks for longer than a frame, so the game only sends requests, through a Speaker, to one
// helper process (helper.ts). There the mixer plays each sound through the first program that works (players.ts).

import type { ChildProcess } from 'node:child_process';
import { packageFile } from '../paths.ts';
import type { SoundRequest, SoundResult } from './messages.ts';
import { TempFolder } from './temp-folder.ts';

/** The same effect again within this time would not be heard apart. */
const MIN_GAP_MS = 60;
/** One failure may be a busy device. This many in a row mean that there is no sound to be had. */
const MAX_FAILURES = 3;

export function isRemoteLogin(): boolean {
  const { SSH_CONNECTION, SSH_CLIENT, SSH_TTY } = process.env;
  return Boolean(SSH_CONNECTION || SSH_CLIENT || SSH_TTY);
}

/** This machine's loudspeaker, by way of one helper process. No call here waits for it. */
export class Speaker {
  onResult: ((result: SoundResult) => void) | undefined;
  private helper: ChildProcess | undefined;
  private closed = false;
  private failures = 0;
  private tune: string | undefined;
  private readonly lastPlayed = new Map<string, number>();

  /** Starts the helper now, so that the first sound does not. */
  prepare(): void {
    if (this.helper || this.closed) return;
    const detached = process.platform !== 'win32';
    // Named here, so that it can be cleared after a helper that was killed.
    const temp = new TempFolder();
    // Loaded late, so that the first frame does not wait for it.
    const helper = process
      .getBuiltinModule('node:child_process')
      .fork(packageFile('dist/sound-helper.cjs'), [temp.folder], {
        stdio: 'ignore',
        execArgv: [],
        detached,
      });
    this.helper = helper;
    helper.on('error', () => this.lost());
    helper.on('exit', () => {
      this.lost();
      try {
        // Its players are in its process group, and would play on if it was killed.
        if (detached && helper.pid) process.kill(-helper.pid);
      } catch {
        // None was left.
      }
      temp.clear();
    });
    helper.on('message', (result: SoundResult) => {
      this.failures = result.failure ? this.failures + 1 : 0;
      this.onResult?.(result);
      if (result.failure === 'no-player' || this.failures >= MAX_FAILURES) this.close();
    });
  }

  effect(name: string): void {
    const now = performance.now();
    if (now - (this.lastPlayed.get(name) ?? -Infinity) < MIN_GAP_MS) return;
    this.lastPlayed.set(name, now);
    this.send({ effect: name });
  }

  music(name: string | undefined): void {
    if (name !== this.tune) this.send({ music: name ?? null });
    this.tune = name;
  }

  silence(): void {
    this.tune = undefined;
    if (this.helper) this.send({ silence: true });
  }

  close(): void {
    this.closed = true;
    if (this.helper?.connected) this.helper.disconnect();
  }

  private lost(): void {
    if (!this.closed) this.onResult?.({ failure: 'no-helper' });
    this.close();
  }

  private send(request: SoundRequest): void {
    this.prepare();
    if (!this.closed) this.helper?.send(request);
  }
}
