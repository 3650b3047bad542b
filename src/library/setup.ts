// From what a program gives for a match to what the engine takes. Each error says what is allowed.
import { type Entrant, entrantFrom } from '../arena/entrants.ts';
import type { Strategy } from '../engine/controller.ts';
import { Failure, unknownName } from '../engine/errors.ts';
import {
  appliesIn,
  defaultOptions,
  type Option,
  type Options,
  type OptionValue,
  wordOrContent,
} from '../engine/options.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import { builtInStrategy } from '../games/players.ts';

export const shown = (value: unknown): string => (JSON.stringify(value) ?? String(value)).slice(0, 60);

export function wholeNumber(name: string, value: unknown, low: number, high: number): number {
  if (Number.isInteger(value) && Number(value) >= low && Number(value) <= high) return Number(value);
  throw new Failure(`${name} is a whole number from ${low} to ${high}, and not ${shown(value)}.`);
}

export const seedFrom = (seed: unknown): number => wholeNumber('A seed', seed, 0, MAX_SEED);

/** Throws unless `given` is an object with no other fields than these. */
export function fieldsOf(what: string, given: unknown, known: readonly string[]): Readonly<Record<string, unknown>> {
  if (given === undefined || given === null) return {};
  if (typeof given !== 'object' || Array.isArray(given))
    throw new Failure(`Give an object with any of ${known.join(', ')}, and not ${shown(given)}.`);
  for (const name in given) if (!known.includes(name)) throw unknownName(what, name, known);
  return given as Record<string, unknown>;
}

function checkedValue(option: Option, value: unknown): OptionValue {
  if (option.type === 'number') return wholeNumber(option.name, value, ...option.range);
  if (option.type === 'switch')
    return wholeNumber(option.name, typeof value === 'boolean' ? Number(value) : value, 0, 1);
  const text = Array.isArray(value) ? value.join('\n') : String(value);
  return option.content && text.includes('\n') ? option.content.parse(text) : wordOrContent(option, text);
}

/** Content, such as a maze, is given as its text or its lines, and never as a path. */
export function optionsFrom({ rules }: Game, given: unknown): Options {
  const fields = fieldsOf(
    'option',
    given,
    rules.options.map(({ name }) => name),
  );
  const named = rules.options.filter(({ name }) => fields[name] !== undefined);
  const options = defaultOptions(
    rules.options,
    Object.fromEntries(named.map((option) => [option.name, checkedValue(option, fields[option.name])])),
  );
  // A hello has every option, even those that its mode leaves at their defaults.
  const idle = named.find((option) => !appliesIn(option, options.mode) && options[option.name] !== option.default);
  if (idle) throw new Failure(`${idle.name} goes only with mode ${idle.modes?.join(' or ')}.`);
  return options;
}

export function seatFrom({ rules }: Game, id: unknown): number {
  const seat = rules.seats.findIndex((one) => one.id === id);
  if (seat < 0)
    throw unknownName(
      'seat',
      String(id),
      rules.seats.map((one) => one.id),
    );
  return seat;
}

/** A built-in name, or `model:FILE`. */
export function strategyFrom(game: Game, seat: number, name: unknown): Strategy {
  const known = game.controllers[seat].strategies.map((strategy) => strategy.name);
  if (!/^(model|exec):/.test(String(name)) && !known.includes(String(name).toLowerCase()))
    throw unknownName('controller', String(name), known);
  const { controller, weights, program }: Entrant = entrantFrom(game, seat, String(name));
  const { models } = game;
  if (program) throw new Failure('An exec: bot needs arcade sim. Here a controller is a built-in name or model:FILE.');
  if (weights && models)
    return { name: controller, summary: 'A model', create: () => models.createController(weights, seat) };
  return builtInStrategy(game, seat, controller);
}
