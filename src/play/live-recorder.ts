import type { Match } from '../engine/match.ts';
import { playerName } from '../games/players.ts';
import type { LiveMatch } from '../live/live-match.ts';
import { Recorder, type ReplayDetails } from '../replay/recorder.ts';

/** A crash loses no more than this. */
const FLUSH_MS = 4000;

/** Where one match's replay goes: a file, or memory. */
export interface ReplayWriter {
  write(line: string): void;
  /** After its last line. */
  ended?(): void;
  /** Its match has given way to another, or was left. */
  released?(): void;
}

/** Records each match of a live match, with its changes of seat. */
export class LiveRecorder<Writer extends ReplayWriter> {
  private recording: { match: Match; recorder: Recorder; writer: Writer; seats: readonly string[]; ended?: boolean };
  private timer: NodeJS.Timeout | undefined;
  private readonly stopListening: () => void;

  constructor(
    private readonly live: LiveMatch,
    private readonly open: () => Writer,
    private readonly details: { names?(): readonly string[]; about?: ReplayDetails },
  ) {
    this.recording = this.begin();
    this.stopListening = live.listen({
      changed: () => {
        this.timer ??= setTimeout(() => this.flush(), FLUSH_MS);
      },
      rearranged: () => this.follow(),
      ended: () => this.end(),
      failed: () => this.flush(),
    });
  }

  /** Of the present match. */
  get writer(): Writer {
    return this.recording.writer;
  }

  private get names(): readonly string[] {
    return this.details.names?.() ?? this.live.seats.map(({ player }) => playerName(player));
  }

  flush(): void {
    const { match, recorder, ended } = this.recording;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!ended && match.ticks > 0) recorder.flush();
  }

  end(): void {
    const { recording, live } = this;
    if (recording.ended || recording.match.ticks === 0) return;
    recording.ended = true;
    recording.recorder.end({
      ended: recording.match.over ? 'finished' : live.status === 'over' ? 'tick-limit' : 'left',
    });
    recording.writer.ended?.();
  }

  close(): void {
    this.end();
    this.writer.released?.();
    this.stopListening();
    clearTimeout(this.timer);
  }

  private begin(): typeof this.recording {
    const [{ match }, writer, seats] = [this.live, this.open(), this.names];
    return {
      match,
      writer,
      seats,
      recorder: new Recorder(match, seats, (line) => writer.write(line), this.details.about),
    };
  }

  private follow(): void {
    if (this.recording.match !== this.live.match) {
      this.writer.released?.();
      this.recording = this.begin();
    }
    const { recording, names } = this;
    for (const [seat, name] of names.entries()) if (name !== recording.seats[seat]) recording.recorder.sit(seat, name);
    recording.seats = names;
  }
}
