import { statSync } from 'node:fs';
import wavPlayer from 'node-wav-player';
import { messageOf } from '../engine/errors.ts';
import { packageFile } from '../paths.ts';
import type { Order, Outcome } from './messages.ts';

type Voice = typeof wavPlayer;

/** Each is a process. One more cuts off the oldest. */
export const MAX_EFFECTS = 4;
/** Of our own files: 22,050 samples a second, 16 bits, one channel. */
const BYTES_PER_MS = 44.1;

const fileOf = (name: string): string => packageFile(`sounds/${name}.wav`);

/** Plays effects over music, each through its own player process. */
export class Mixer {
  private effects: Voice[] = [];
  private music: Voice | undefined;
  private repeat: NodeJS.Timeout | undefined;

  constructor(private readonly report: (outcome: Outcome) => void) {}

  obey(order: Order): void {
    if ('effect' in order) this.playEffect(order.effect);
    else if ('music' in order) this.playMusic(order.music);
    else this.silence();
  }

  silence(): void {
    for (const voice of this.effects.splice(0)) voice.stop();
    this.playMusic(null);
  }

  private playEffect(name: string): void {
    if (this.effects.length >= MAX_EFFECTS) this.effects.shift()?.stop();
    const voice = this.start(name, () => {
      this.effects = this.effects.filter((other) => other !== voice);
    });
    this.effects.push(voice);
  }

  private playMusic(name: string | null): void {
    clearTimeout(this.repeat);
    this.music?.stop();
    this.music = undefined;
    if (name === null) return;
    // A device that swallows a file at once must not make the loop spin.
    const ends = performance.now() + statSync(fileOf(name)).size / BYTES_PER_MS;
    const voice = this.start(name, () => {
      if (this.music === voice) this.repeat = setTimeout(() => this.playMusic(name), ends - performance.now());
    });
    this.music = voice;
  }

  private start(name: string, done: () => void): Voice {
    // The library's one object tracks only its last process, and without `sync` a short sound never settles.
    const voice = new (wavPlayer.constructor as new () => Voice)();
    voice
      .play({ path: fileOf(name), sync: true })
      .then(
        () => this.report({}),
        (error) => this.report({ failure: /ENOENT|platform/.test(messageOf(error)) ? 'no-player' : 'no-output' }),
      )
      .finally(done);
    return voice;
  }
}
