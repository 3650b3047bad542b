// A game's options. Its flags, its menu rows, its JSON and the names of its score tables all come from this one schema.

import { fieldsOf, wholeNumber } from '../base/checks.ts';
import { cycle } from '../base/cycle.ts';
import { UsageError, unknownName } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';
import { clamp } from './geometry.ts';

/** Something that a user made, such as a maze, as lines of text. It travels inside the options, and never as a path. */
export type Content = readonly string[];

/** A switch is the number 0 or 1. */
export type OptionValue = number | string | Content;
export type Options = Readonly<Record<string, OptionValue>>;

export interface ContentFormat {
  maxBytes: number;
  /** Throws a Failure that says where the text is wrong. Texts that mean the same give the same lines. */
  parse(text: string): Content;
}

export type Option = {
  name: string;
  summary: string;
  /** The modes in which it means something, if not all. A game's mode is its option named `mode`. */
  modes?: readonly string[];
} & (
  | { type: 'switch'; default: 0 }
  | { type: 'number'; default: number; range: readonly [number, number]; defaultIn?: Readonly<Record<string, number>> }
  | {
      type: 'word';
      default: string;
      words: readonly string[];
      about?: Readonly<Record<string, string>>;
      content?: ContentFormat;
    }
);

export function wordsOf(schema: readonly Option[], name: string): readonly string[] | undefined {
  const option = schema.find((one) => one.name === name);
  return option?.type === 'word' ? option.words : undefined;
}

export function appliesIn({ modes }: Option, mode: OptionValue | undefined): boolean {
  return !modes || modes.includes(String(mode));
}

export function defaultOf(option: Option, mode: OptionValue | undefined): OptionValue {
  return (option.type === 'number' ? option.defaultIn?.[String(mode)] : undefined) ?? option.default;
}

/** The given options, and for the rest their defaults in the given mode. */
export function defaultOptions(schema: readonly Option[], given: Options = {}): Options {
  return Object.fromEntries(schema.map((option) => [option.name, given[option.name] ?? defaultOf(option, given.mode)]));
}

/** The value `by` places on, as a menu steps through them. */
export function nextValue(option: Option, value: OptionValue, by: number): OptionValue {
  if (option.type === 'word') return cycle<OptionValue>(option.words, value, by);
  return option.type === 'number' ? clamp(Number(value) + by, ...option.range) : 1 - Number(value);
}

/** The same content has the same name, whatever its file was called. */
export function valueText(option: Option, value: OptionValue): string {
  if (option.type === 'switch') return value ? 'on' : 'off';
  return typeof value === 'object' ? `#${hashOf(value.join('\n'))}` : String(value);
}

/** As its flag without the dashes: `level 5`, `endless`; and a mode by its name alone. Score tables are stored under these. */
function optionText(option: Option, value: OptionValue): string {
  if (option.name === 'mode') return String(value);
  return option.type === 'switch' ? option.name : `${option.name} ${valueText(option, value)}`;
}

/** Whether `optionText` gave this for a number or for content, of which there is no end. It holds for any game. */
export const isOpenEnded = (text: string): boolean => / (\d+|#\w+)$/.test(text);

/** Where options come from. A flag can only name content, which `load` reads. The others give its text or its lines. */
type Origin =
  | { from: 'flags'; load?(path: string, format: ContentFormat): Content | undefined }
  | { from: 'program' | 'replay'; load?: undefined };

function checkedValue(option: Option, value: unknown, { from, load }: Origin): OptionValue {
  const { name } = option;
  if (option.type === 'number') return wholeNumber(name, value, ...option.range);
  if (option.type === 'switch') return wholeNumber(name, typeof value === 'boolean' ? Number(value) : value, 0, 1);
  const { words, content } = option;
  const text = Array.isArray(value) ? value.join('\n') : String(value);
  if (content && from !== 'flags' && text.includes('\n')) return content.parse(text);
  const word = text.trim().toLowerCase();
  const checked = words.includes(word) ? word : content && load?.(text, content);
  if (checked) return checked;
  throw unknownName(content && load ? `${name} or file` : name, text, words);
}

/** The one check of options that come from outside. It fills in the defaults, and each error says what is allowed. */
export function checkedOptions(schema: readonly Option[], given: unknown, origin: Origin): Options {
  const names = schema.map(({ name }) => name);
  const fields = fieldsOf('option', given, names);
  const named = schema.filter(({ name }) => fields[name] !== undefined);
  const values = named.map((option) => [option.name, checkedValue(option, fields[option.name], origin)]);
  const options = defaultOptions(schema, Object.fromEntries(values));
  // A replay opens with whatever it was played with.
  if (origin.from === 'replay') return options;
  const dashes = origin.from === 'flags' ? '--' : '';
  // A program may pass on a hello's options, which include those that the mode leaves at their defaults.
  const chosen = named.filter((option) => origin.from === 'flags' || options[option.name] !== option.default);
  const idle = chosen.find((option) => !appliesIn(option, options.mode));
  if (idle) throw new UsageError(`${dashes}${idle.name} goes only with ${dashes}mode ${idle.modes?.join(' or ')}.`);
  return options;
}

/** The options that differ from their defaults, each as `optionText` gives it. The mode comes first. */
export function changedOptions(schema: readonly Option[], options: Options): string[] {
  return schema
    .filter((option) => options[option.name] !== defaultOf(option, options.mode))
    .toSorted((a, b) => Number(b.name === 'mode') - Number(a.name === 'mode'))
    .map((option) => optionText(option, options[option.name]));
}
