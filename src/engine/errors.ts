import { closest, distance } from 'fastest-levenshtein';

/** A failure that the user can mend. Its message names the cause and the way out. */
export class Failure extends Error {}

/** A Failure in how the command was typed. */
export class UsageError extends Failure {}

export function unknownName(what: string, typed: string, known: readonly string[]): UsageError {
  const nearest = closest(typed.toLowerCase(), known);
  const guess = distance(typed.toLowerCase(), nearest) <= 3 ? ` Did you mean ${nearest}?` : '';
  return new UsageError(`There is no ${what} "${typed.slice(0, 40)}".${guess}\nChoose from: ${known.join(', ')}.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
