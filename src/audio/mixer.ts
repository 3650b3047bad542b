import type { SoundRequest, SoundResult } from './messages.ts';
import { Players, type Voice } from './players.ts';
import { TempFolder } from './temp-folder.ts';
import { fileOf, lengthOf, restOf } from './wav.ts';

/** Each effect is a process. Past this, the newest is dropped: a slow player that was cut off might never sound. */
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
    private readonly report: (result: SoundResult) => void,
    private readonly temp = new TempFolder(),
  ) {}

  handle(request: SoundRequest): void {
    if ('effect' in request) this.playEffect(request.effect);
    else if (!('music' in request)) this.silence();
    else {
      this.stopMusic();
      if (request.music) this.playMusic(request.music, this.stopped?.name === request.music ? this.stopped.atMs : 0);
    }
  }

  silence(): void {
    for (const voice of this.effects) voice.stop();
    this.effects.clear();
    this.stopMusic();
  }

  private playEffect(name: string): void {
    if (this.effects.size >= MAX_EFFECTS) return;
    const voice = this.players.play(fileOf(name), lengthOf(name), (result) => {
      this.effects.delete(voice);
      this.report(result);
    });
    this.effects.add(voice);
  }

  private stopMusic(): void {
    if (!this.music) return;
    const { name, voice, began } = this.music;
    clearTimeout(this.repeat);
    voice.stop();
    this.temp.clear();
    this.stopped = { name, atMs: performance.now() - began };
    this.music = undefined;
  }

  private playMusic(name: string, fromMs: number): void {
    const length = lengthOf(name);
    // The players cannot seek, so they are given the rest as a file.
    const rest = fromMs > 0 && fromMs < length ? this.temp.write(`${name}.wav`, restOf(name, fromMs)) : undefined;
    const skipped = rest ? fromMs : 0;
    const began = performance.now() - skipped;
    const voice = this.players.play(rest ?? fileOf(name), length - skipped, (result) => {
      this.temp.clear();
      this.report(result);
      // A device may finish a file at once, so the repeat waits for the tune's length.
      this.repeat = setTimeout(() => this.playMusic(name, 0), Math.max(0, began + length - performance.now()));
    });
    this.music = { name, voice, began };
  }
}
