// A replay holds a match's seed, options and inputs, and no pictures (format.ts). recorder.ts writes one as it is
// played. Opening one plays it once, which checks it and leaves a copy of the state every few seconds to seek from.
// playback.ts shows it at the pace of live play, and store.ts keeps a person's own.

import { Failure, messageOf } from '../base/errors.ts';
import type { Command } from '../engine/command.ts';
import { Match } from '../engine/match.ts';
import { type Note, noteFrom } from '../engine/note.ts';
import { checkedOptions, type Options } from '../engine/options.ts';
import type { GameEvent, Input } from '../engine/rules.ts';
import type { Game, MarkKind } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { type Ending, type Header, LIMITS, stateDigest } from './format.ts';
import { readRuns, unpack } from './inputs.ts';
import { type Chunk, changed, Lines } from './lines.ts';

const SNAPSHOT_TICKS = 600;
const MAX_SEAT_CHANGES = 100_000;

export interface Mark {
  kind: MarkKind;
  /** The first tick at which it has happened. */
  tick: number;
}

/** A match, and the place of its next input. */
export interface Position {
  match: Match;
  next: number;
}

/** Values that hold from a tick on, in order. */
class Changes<T> {
  readonly ticks: number[] = [];
  readonly values: T[] = [];

  add(tick: number, value: T): void {
    if (tick < (this.ticks.at(-1) ?? 0)) throw new Error('its ticks are out of order');
    this.ticks.push(tick);
    this.values.push(value);
  }

  at(tick: number): T | undefined {
    let [low, high] = [0, this.ticks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ticks[middle] <= tick) low = middle + 1;
      else high = middle;
    }
    return this.values[low - 1];
  }
}

function gameOf({ game: id, rules: version, seats }: Header): Game {
  const game = GAMES.find(({ rules }) => rules.id === id);
  if (!game) throw new Error(`this arcade has no game "${id.slice(0, 30)}"; a newer one may`);
  if (version !== game.rules.version) throw new Error(`it needs version ${version} of the rules, from a newer arcade`);
  if (seats.length !== game.rules.seats.length) throw changed(1, 'the seats are wrong');
  return game;
}

function optionsOf({ rules }: Game, given: Options): Options {
  try {
    return checkedOptions(rules.options, given, { from: 'replay' });
  } catch (error) {
    throw new Error(`its options are wrong, or from a newer arcade: ${messageOf(error).replace(/\.$/, '')}`);
  }
}

export class Replay {
  readonly header: Header;
  readonly game: Game;
  readonly options: Options;
  readonly marks: Mark[] = [];
  /** Unset if the file is cut short. */
  ending: Ending | undefined;
  /** The match as the file leaves it. */
  readonly last: Match;
  private readonly lines: Lines;
  private words = new Int32Array(1024);
  private length = 0;
  private noteBytes = 0;
  private readonly snapshots: { state: unknown; next: number }[] = [];
  private readonly names: Changes<string>[];
  /** As JSON, which is smaller than objects. */
  private readonly notes: Changes<string>[];
  private readonly events: GameEvent[] = [];
  private readonly input = { commands: [], waiting: false };

  /** Throws an error whose message is the cause. */
  constructor(text: string) {
    this.lines = new Lines(text);
    this.header = this.lines.header;
    this.game = gameOf(this.header);
    this.options = optionsOf(this.game, this.header.options);
    this.names = this.header.seats.map(() => new Changes());
    this.notes = this.header.seats.map(() => new Changes());
    this.last = new Match(this.game.rules, this.header.seed, this.options);
    this.snapshots.push({ state: this.game.rules.clone(this.last.state), next: 0 });
    this.playLines();
  }

  /** Takes in more lines of a replay that is still being recorded. */
  extend(text: string): void {
    this.lines.append(text);
    if (text) this.playLines();
  }

  private playLines(): void {
    const { lines } = this;
    let line = lines.next();
    for (; line && 'inputs' in line; line = lines.next()) {
      try {
        this.play(line);
      } catch (error) {
        throw error instanceof Failure ? error : changed(lines.number, messageOf(error));
      }
    }
    this.ending = line;
    if (line && !line.annulled && (line.ended === 'finished') !== this.last.over)
      throw changed(lines.number, 'the match ends otherwise');
    if (!lines.exhausted) throw changed(lines.number, 'it comes after the end');
    lines.append('');
  }

  get ticks(): number {
    return this.last.ticks;
  }

  /** Whether a bot said or drew anything. */
  get hasNotes(): boolean {
    return this.noteBytes > 0;
  }

  nameAt(tick: number, seat: number): string {
    return this.names[seat].at(tick) ?? this.header.seats[seat];
  }

  /** All who sat in a seat, in the order in which they first did. */
  namesIn(seat: number): string[] {
    return [...new Set([this.nameAt(0, seat), ...this.names[seat].values])];
  }

  noteAt(tick: number, seat: number): Note {
    return JSON.parse(this.notes[seat].at(tick) ?? '{}');
  }

  /** The match as its controllers saw it at a tick: after any moves before a serve, and before the tick's own input. */
  seek(tick: number): Position {
    const { rules } = this.game;
    const place = Math.floor(Math.min(tick, this.ticks) / SNAPSHOT_TICKS);
    const { state, next } = this.snapshots[place];
    const position = {
      match: new Match(rules, this.header.seed, this.options, [], { state, ticks: place * SNAPSHOT_TICKS }),
      next,
    };
    this.skipWaiting(position);
    while (position.match.ticks < tick && position.next < this.length) this.step(position);
    return position;
  }

  /** One tick on, if there is one. */
  step(position: Position, events?: GameEvent[]): void {
    if (position.next < this.length) position.match.apply(this.inputOf(this.words[position.next++]), events);
    this.skipWaiting(position);
  }

  /** What each seat does in the tick that comes next, if one does. */
  commandsAt({ next }: Position): readonly Command[] | undefined {
    return next < this.length ? [...this.inputOf(this.words[next]).commands] : undefined;
  }

  private skipWaiting(position: Position): void {
    while (position.next < this.length && this.words[position.next] & 1)
      position.match.apply(this.inputOf(this.words[position.next++]));
  }

  private inputOf(word: number): Input {
    return unpack(word, this.game.rules.seats, this.input);
  }

  private play({ inputs, state, seats, notes }: Chunk): void {
    const runs = readRuns(inputs);
    const total = runs.reduce((sum, value, at) => sum + (at & 1) * value, this.length);
    if (total > LIMITS.inputs) throw new Failure('it is longer than 20 hours');
    if (total > this.words.length) {
      const words = new Int32Array(Math.min(LIMITS.inputs, 2 * total));
      words.set(this.words);
      this.words = words;
    }
    for (let at = 0; at < runs.length; at += 2) this.playRun(runs[at], runs[at + 1]);
    if (stateDigest(this.game.rules, this.last.state) !== state) throw new Error('the match goes otherwise');
    if ([...seats, ...notes].some(([, seat]) => seat >= this.names.length)) throw new Error('there is no such seat');
    for (const [tick, seat, name] of seats) this.names[seat].add(tick, name);
    for (const [tick, seat, fields] of notes) {
      const note = JSON.stringify(noteFrom(fields, this.game.rules.seats[seat].pieces));
      this.noteBytes += note.length + 20;
      this.notes[seat].add(tick, note);
    }
    if (this.noteBytes > LIMITS.noteBytes || this.names.some(({ ticks }) => ticks.length > MAX_SEAT_CHANGES))
      throw new Failure('it has too many notes or changes of seat');
  }

  private playRun(word: number, count: number): void {
    const { last: match, game, events } = this;
    const input = this.inputOf(word);
    for (let left = count; left > 0; left--) {
      if (input.waiting ? !match.waits : match.over) throw new Error('an input comes when the match takes none');
      this.words[this.length++] = word;
      match.apply(input, events);
      for (let event = events.pop(); event; event = events.pop()) {
        const kind = game.ui.marks?.[event.type];
        if (kind) this.marks.push({ kind, tick: match.ticks });
      }
      if (!input.waiting && match.ticks % SNAPSHOT_TICKS === 0)
        this.snapshots.push({ state: game.rules.clone(match.state), next: this.length });
    }
  }
}
