// A replay's text as checked lines. Nothing here plays the match.
import * as v from 'valibot';
import { messageOf } from '../base/errors.ts';
import { MAX_SEED } from '../engine/random.ts';
import { ENDINGS, type Ending, FORMAT, type Header, LIMITS, lineSum } from './format.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.pipe(v.string(), v.maxLength(LIMITS.name));
const HEADER = v.object({
  replay: v.literal(FORMAT),
  game: name,
  rules: count,
  seed: v.pipe(count, v.maxValue(2 * MAX_SEED)),
  options: v.record(name, v.union([v.number(), v.string(), v.array(v.string())])),
  seats: v.array(name),
  player: v.optional(name),
  friend: v.optional(name),
  occasion: v.optional(name),
  botSeed: v.optional(count),
});
const CHUNK = v.object({
  inputs: v.string(),
  state: v.string(),
  seats: v.optional(v.array(v.tuple([count, count, name])), []),
  notes: v.optional(v.array(v.tuple([count, count, v.record(v.string(), v.unknown())])), []),
});
export const FAILURES = v.optional(
  v.record(name, v.object({ cause: v.string(), stderr: v.optional(v.pipe(v.array(v.string()), v.readonly())) })),
);
const ENDING = v.object({
  ended: v.picklist(ENDINGS),
  reason: v.optional(v.string()),
  forfeitedBy: v.optional(name),
  forfeits: v.optional(v.record(name, v.string())),
  failures: FAILURES,
  annulled: v.optional(v.boolean()),
  winner: v.optional(v.nullable(name)),
});

export type Chunk = v.InferOutput<typeof CHUNK>;

export function changed(number: number, cause: string): Error {
  return new Error(`line ${number} has been changed or damaged (${cause})`);
}

function objectIn(line: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = line.length <= LIMITS.lineBytes && line.startsWith('{') ? JSON.parse(line) : undefined;
    return value as Record<string, unknown> | undefined;
  } catch {
    return undefined;
  }
}

/** Reads one line at a time, so that only one is ever in memory as objects. */
export class Lines {
  number = 0;
  readonly header: Header;
  private readonly lineEnd = /\r\n?|\n/g;
  private at = 0;
  private sum = '';

  constructor(private text: string) {
    const fields = objectIn(this.nextText());
    if (typeof fields?.replay !== 'number') throw new Error('it is not a replay');
    if (fields.replay > FORMAT) throw new Error(`a newer arcade wrote it (format ${fields.replay})`);
    this.header = this.checked(HEADER, fields);
  }

  /** Goes on with more lines of the same replay, once those so far have been read. */
  append(text: string): void {
    [this.text, this.at] = [text, 0];
  }

  /** Nothing at the end of the text, or at a last line that was cut off. */
  next(): Chunk | Ending | undefined {
    const line = this.nextText();
    const fields = objectIn(line);
    if (fields) return 'ended' in fields ? this.checked(ENDING, fields) : this.checked(CHUNK, fields);
    const { number } = this;
    if (line.length > LIMITS.lineBytes) throw new Error(`line ${number} is longer than ${LIMITS.lineBytes / 1000} kB`);
    if (/"sum":"\w{8}"\}$/.test(line.slice(-20)) || this.nextText()) throw changed(number, 'it is not JSON');
    return undefined;
  }

  get exhausted(): boolean {
    return this.nextText() === '';
  }

  private nextText(): string {
    while (this.at < this.text.length) {
      this.lineEnd.lastIndex = this.at;
      const end = this.lineEnd.test(this.text) ? this.lineEnd.lastIndex : this.text.length;
      const line = this.text.slice(this.at, end).trim();
      this.at = end;
      this.number++;
      if (line) return line;
    }
    return '';
  }

  private checked<T>(schema: v.GenericSchema<unknown, T>, { sum, ...fields }: Record<string, unknown>): T {
    try {
      this.sum = lineSum(this.sum, fields);
      if (sum !== this.sum) throw new Error('its sum is wrong');
      const parsed = v.safeParse(schema, fields, { abortEarly: true });
      if (!parsed.success) throw new Error(`"${v.getDotPath(parsed.issues[0])}" is wrong`);
      return parsed.output;
    } catch (error) {
      throw changed(this.number, messageOf(error));
    }
  }
}
