import type { Match } from '../engine/match.ts';
import type { Note } from '../engine/note.ts';
import type { Input } from '../engine/rules.ts';
import { type Ending, FORMAT, type Header, LIMITS, lineSum, stateDigest } from './format.ts';
import { CHUNK_BYTES, pack, RunWriter } from './inputs.ts';

export type ReplayDetails = Pick<Header, 'player' | 'friend' | 'occasion' | 'botSeed'>;

/** The state is checked at least this often. */
const CHUNK_INPUTS = 36_000;

/** Writes a match down as it is played, a line at a time. Past a replay's limits it stops, as if cut short. */
export class Recorder {
  private readonly header: Header;
  private readonly runs = new RunWriter();
  private readonly lastNotes: (Note | undefined)[] = [];
  private seats: [tick: number, seat: number, name: string][] = [];
  private notes: [tick: number, seat: number, note: Note][] = [];
  private readonly size = { written: 0, bytes: 0, noteBytes: 0, chunkNotes: 0 };
  private inputs = 0;
  private hasBots: boolean;
  private sum = '';
  private ended = false;
  private readonly stopListening: () => void;

  constructor(
    private readonly match: Match,
    names: readonly string[],
    private readonly write: (line: string) => void,
    about: ReplayDetails = {},
  ) {
    const { rules, seed, options } = match;
    const seats = names.map((name) => name.slice(0, LIMITS.name));
    this.header = { replay: FORMAT, game: rules.id, rules: rules.version, seed, options, seats, ...about };
    this.hasBots = match.controllers.some((controller) => 'note' in controller);
    this.stopListening = match.listen((input) => this.add(input));
  }

  sit(seat: number, name: string): void {
    if (this.seats.length >= 100) this.flush();
    this.hasBots ||= 'note' in this.match.controllers[seat];
    this.seats.push([this.match.ticks, seat, name.slice(0, LIMITS.name)]);
  }

  /** Writes what has happened since the last line, if anything has. */
  flush(): void {
    const { match, seats, notes, size } = this;
    if (this.inputs - size.written + seats.length + notes.length === 0) return;
    const extras = { ...(seats.length > 0 && { seats }), ...(notes.length > 0 && { notes }) };
    this.line({ inputs: this.runs.take(), state: stateDigest(match.rules, match.state), ...extras });
    [this.seats, this.notes, size.written, size.chunkNotes] = [[], [], this.inputs, 0];
  }

  /** Only the first call counts. */
  end(ending: Ending): void {
    if (this.ended) return;
    this.ended = true;
    this.flush();
    this.line(ending);
    this.stopListening();
  }

  private add(input: Input): void {
    // This runs for every tick of a run that makes millions a second, so the rest is looked at only now and then.
    if ((this.inputs & 255) === 0 || this.hasBots) this.lookAround();
    this.inputs++;
    this.runs.add(pack(input, this.match.rules.seats));
  }

  private lookAround(): void {
    const { size, match, runs } = this;
    if (this.inputs - size.written >= CHUNK_INPUTS || runs.size >= CHUNK_BYTES || size.chunkNotes >= CHUNK_BYTES)
      this.flush();
    for (const [seat, { note }] of match.controllers.entries())
      if (note !== this.lastNotes[seat]) this.keepNote(seat, note);
  }

  private keepNote(seat: number, note: Note | undefined): void {
    const { size } = this;
    this.lastNotes[seat] = note;
    const bytes = JSON.stringify(note ?? {}).length + 20;
    size.noteBytes += bytes;
    if (size.noteBytes > LIMITS.noteBytes) return;
    size.chunkNotes += bytes;
    this.notes.push([this.match.ticks, seat, note ?? {}]);
  }

  private line(fields: object): void {
    for (const line of this.sum ? [fields] : [this.header, fields]) {
      this.sum = lineSum(this.sum, line);
      const text = `${JSON.stringify({ ...line, sum: this.sum })}\n`;
      this.size.bytes += Buffer.byteLength(text);
      if (this.size.bytes <= LIMITS.bytes - 1_000_000 && this.inputs <= LIMITS.inputs) this.write(text);
    }
  }
}

/** A recorder that keeps the file in memory. */
export class Tape extends Recorder {
  private readonly lines: string[];

  constructor(match: Match, names: readonly string[], about?: ReplayDetails) {
    const lines: string[] = [];
    super(match, names, (line) => lines.push(line), about);
    this.lines = lines;
  }

  get text(): string {
    return this.lines.join('');
  }
}
