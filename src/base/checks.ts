// Checks of values that come from outside, where types prove nothing. Each error says what is allowed.

import { Failure, unknownName } from './errors.ts';

export const shown = (value: unknown): string => (JSON.stringify(value) ?? String(value)).slice(0, 60);

export function wholeNumber(name: string, value: unknown, low: number, high: number): number {
  if (Number.isInteger(value) && Number(value) >= low && Number(value) <= high) return Number(value);
  throw new Failure(`${name} is a whole number from ${low} to ${high}, and not ${shown(value)}.`);
}

/** Throws unless `given` is an object with no other fields than these. */
export function fieldsOf(what: string, given: unknown, known: readonly string[]): Readonly<Record<string, unknown>> {
  if (given === undefined || given === null) return {};
  if (typeof given !== 'object' || Array.isArray(given))
    throw new Failure(`Give an object with any of ${known.join(', ')}, and not ${shown(given)}.`);
  for (const name in given) if (!known.includes(name)) throw unknownName(what, name, known);
  return given as Record<string, unknown>;
}
