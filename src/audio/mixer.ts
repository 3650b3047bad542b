import type { Order, Outcome } from './messages.ts';
import { Players, type Voice } from './players.ts';
import { Scratch } from './scratch.ts';
import { fileOf, lengthOf, restOf } from './wav.ts';

/** Each is a process. One more is dropped: a slow player that was cut off might never have sounded. */
export const MAX_EFFECTS = 4;

/** Plays effects over music, each through its own player process. */
export class Mixer {
  private readonly players = new Players();
  private readonly effects = new Set<Voice>();
  /** `began` is when the tune would have started, had it never been stopped. */
  private music: { name: string; voice: Voice; began: number } | undefined;
  private stopped: { name: string; atMs: number } | undefined;
  private repeat: NodeJS.Timeout | undefined;

  constructor(
    private readonly report: (outcome: Outcome) => void,
    private readonly scratch = new Scratch(),
  ) {}

  obey(order: Order): void {
    if ('effect' in order) this.playEffect(order.effect);
    else if (!('music' in order)) this.silence();
    else {
      this.stopMusic();
      if (order.music) this.playMusic(order.music, this.stopped?.name === order.music ? this.stopped.atMs : 0);
    }
  }

  silence(): void {
    for (const voice of this.effects) voice.stop();
    this.effects.clear();
    this.stopMusic();
  }

  private playEffect(name: string): void {
    if (this.effects.size >= MAX_EFFECTS) return;
    const voice = this.players.play(fileOf(name), lengthOf(name), (outcome) => {
      this.effects.delete(voice);
      this.report(outcome);
    });
    this.effects.add(voice);
  }

  private stopMusic(): void {
    if (!this.music) return;
    const { name, voice, began } = this.music;
    clearTimeout(this.repeat);
    voice.stop();
    this.scratch.clear();
    this.stopped = { name, atMs: performance.now() - began };
    this.music = undefined;
  }

  private playMusic(name: string, fromMs: number): void {
    const length = lengthOf(name);
    // The players cannot seek, so they are given the rest as a file.
    const rest = fromMs > 0 && fromMs < length ? this.scratch.write(`${name}.wav`, restOf(name, fromMs)) : undefined;
    const skipped = rest ? fromMs : 0;
    const began = performance.now() - skipped;
    const voice = this.players.play(rest ?? fileOf(name), length - skipped, (outcome) => {
      this.scratch.clear();
      this.report(outcome);
      // A device that swallows a file at once must not make the loop spin.
      this.repeat = setTimeout(() => this.playMusic(name, 0), Math.max(0, began + length - performance.now()));
    });
    this.music = { name, voice, began };
  }
}
