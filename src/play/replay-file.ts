import { Failure } from '../base/errors.ts';
import type { Game } from '../games/game.ts';
import type { ReplayStore } from '../replay/store.ts';
import type { ReplayWriter } from './live-recorder.ts';
import type { Profile } from './profile.ts';
import { replaysNamedIn } from './scores.ts';

/** One match among a person's stored replays. It is held from its first line until its score is saved. */
export class ReplayFile implements ReplayWriter {
  private fileName: string | undefined;
  private hasFailed = false;
  private hasRoom: boolean | undefined;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly profile: Profile,
    private readonly replayStore: ReplayStore,
    private readonly game: Game,
  ) {}

  /** Once it has been begun. */
  get name(): string | undefined {
    return this.hasFailed ? undefined : this.fileName;
  }

  /** Nothing, if scores' replays have used up their room. */
  nameForScore(): string | undefined {
    if (!this.name) return undefined;
    this.hasRoom ??= this.attempt(() => {
      if (!this.replayStore.hasRoomBeside(replaysNamedIn(this.profile.scores.read())))
        throw new Failure("The scores' replays have used up their room, so this score keeps none");
    });
    return this.hasRoom ? this.name : undefined;
  }

  holdUntil(saving: Promise<unknown>): void {
    this.saving = saving;
  }

  write(line: string): void {
    const { replayStore } = this;
    this.hasFailed ||= !this.attempt(() => {
      this.fileName ??= replayStore.hold(replayStore.nameFor(this.game.rules.id));
      replayStore.append(this.fileName, line);
    });
  }

  /** If the scores cannot be read, it is not known which replays they name, so none is removed. */
  ended(): void {
    if (this.hasFailed) return;
    this.attempt(() => this.replayStore.tidy(() => replaysNamedIn(this.profile.scores.readSaved())));
  }

  released(): void {
    const { fileName } = this;
    if (fileName) this.saving.then(() => this.attempt(() => this.replayStore.release(fileName)));
  }

  /** Returns whether it worked. */
  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.profile.warn(error);
      return false;
    }
  }
}
