// A game's options. Its flags, its menu rows, its JSON and the names of its score tables all come from this one schema.

import { wholeNumber } from '../base/checks.ts';
import { cycle } from '../base/cycle.ts';
import { unknownName } from '../base/errors.ts';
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

/** A typed word as the option's value. Any other text may name content, for a caller that can `load` it. */
export function wordOrContent(
  { name, words, content }: Option & { type: 'word' },
  typed: string,
  load?: (source: string, format: ContentFormat) => Content | undefined,
): OptionValue {
  const word = typed.trim().toLowerCase();
  if (words.includes(word)) return word;
  const loaded = content && load?.(typed, content);
  if (loaded) return loaded;
  throw unknownName(content && load ? `${name} or file` : name, typed, words);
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

/** The option of which `optionText` gave this text, and whether it has endless values such as this one. */
export function optionNamedIn(
  schema: readonly Option[],
  text: string,
): { option: Option; isOpenEnded: boolean } | undefined {
  const [name, value] = wordsOf(schema, 'mode')?.includes(text) ? ['mode', text] : text.split(' ');
  const option = schema.find((one) => one.name === name);
  return (
    option && {
      option,
      isOpenEnded: option.type === 'number' || (option.type === 'word' && !option.words.includes(value)),
    }
  );
}

/** A value from a program or a file. Content is given as its text or its lines. */
export function checkedValue(option: Option, value: unknown): OptionValue {
  if (option.type === 'number') return wholeNumber(option.name, value, ...option.range);
  if (option.type === 'switch')
    return wholeNumber(option.name, typeof value === 'boolean' ? Number(value) : value, 0, 1);
  const text = Array.isArray(value) ? value.join('\n') : String(value);
  return option.content && text.includes('\n') ? option.content.parse(text) : wordOrContent(option, text);
}

/** The options that differ from their defaults, each as `optionText` gives it. The mode comes first. */
export function changedOptions(schema: readonly Option[], options: Options): string[] {
  return schema
    .filter((option) => options[option.name] !== defaultOf(option, options.mode))
    .toSorted((a, b) => Number(b.name === 'mode') - Number(a.name === 'mode'))
    .map((option) => optionText(option, options[option.name]));
}
