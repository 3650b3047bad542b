import { Failure } from '../base/errors.ts';
import type { Match } from '../engine/match.ts';
import { playerName } from '../games/players.ts';
import type { LiveMatch } from '../live/live-match.ts';
import { Recorder } from '../replay/recorder.ts';
import type { ReplayStore } from '../replay/store.ts';
import { replaysNamedIn } from '../store/scores.ts';
import type { Profile } from './profile.ts';

/** A crash loses no more than this. */
const FLUSH_MS = 4000;

interface Recording {
  match: Match;
  recorder: Recorder;
  seats: string[];
  /** Of its file, once that has been begun. */
  name?: string;
  /** Whether a score may name it, once one has asked. */
  mayBeReferenced?: boolean;
  ended?: boolean;
  failed?: boolean;
}

/** Stores each match of a live match as a replay, as it is played. */
export class LiveRecorder {
  private recording: Recording | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly stopListening: () => void;

  constructor(
    private readonly profile: Profile,
    private readonly live: LiveMatch,
    private readonly replayStore: ReplayStore,
    /** Settles when the scores that name a replay are saved. Until then, only its hold keeps it. */
    private readonly scoresSaved: () => Promise<unknown>,
  ) {
    this.stopListening = live.listen({
      changed: () => {
        this.timer ??= setTimeout(() => this.flush(), FLUSH_MS);
      },
      rearranged: () => this.follow(),
      ended: () => this.end(),
      failed: () => this.flush(),
    });
    this.follow();
  }

  /** The present match's file, once it has one. */
  get name(): string | undefined {
    return this.recording?.failed ? undefined : this.recording?.name;
  }

  /** The file, for a score to name. Nothing, if scores' replays have used up their room. */
  reference(): string | undefined {
    const { recording, profile } = this;
    if (!recording?.name) this.flush();
    if (!recording || !this.name) return undefined;
    recording.mayBeReferenced ??= this.attempt(() => {
      if (this.replayStore.hasRoomBeside(replaysNamedIn(profile.scores.read()))) return true;
      throw new Failure("The scores' replays have used up their room, so this score keeps none");
    });
    return recording.mayBeReferenced ? this.name : undefined;
  }

  close(): void {
    this.end();
    this.release();
    this.stopListening();
    clearTimeout(this.timer);
  }

  private follow(): void {
    const { match, setup } = this.live;
    const seats = this.live.seats.map(({ player }) => playerName(player));
    if (this.recording?.match !== match) {
      this.release();
      const about = { player: this.profile.name, occasion: setup.occasion };
      this.recording = { match, seats, recorder: new Recorder(match, seats, (line) => this.write(line), about) };
    }
    const { recording } = this;
    for (const [seat, name] of seats.entries()) if (name !== recording.seats[seat]) recording.recorder.sit(seat, name);
    recording.seats = seats;
  }

  private flush(): void {
    const { recording } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (recording && !recording.ended && recording.match.ticks > 0) recording.recorder.flush();
  }

  private end(): void {
    const { recording, live, profile } = this;
    if (!recording || recording.ended || recording.match.ticks === 0) return;
    recording.ended = true;
    recording.recorder.end({
      ended: recording.match.over ? 'finished' : live.status === 'over' ? 'tick-limit' : 'left',
    });
    // If the scores cannot be read, it is not known which replays they name, so none is removed.
    if (!recording.failed) this.attempt(() => this.replayStore.tidy(() => replaysNamedIn(profile.scores.read())));
  }

  private release(): void {
    const name = this.recording?.name;
    if (name) this.scoresSaved().then(() => this.attempt(() => this.replayStore.release(name)));
  }

  private write(line: string): void {
    const { recording, replayStore } = this;
    if (!recording || recording.failed) return;
    recording.failed = !this.attempt(() => {
      recording.name ??= replayStore.hold(replayStore.nameFor(recording.match.rules.id));
      replayStore.append(recording.name, line);
    });
  }

  /** Returns whether it worked. */
  private attempt(work: () => unknown): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.profile.warn(error);
      return false;
    }
  }
}
