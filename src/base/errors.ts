import { distance } from 'fastest-levenshtein';

/** A failure that the user can mend. Its message names the cause and the way out. */
export class Failure extends Error {
  /** A further line that is printed with the message, and has no place on a game's screen. */
  declare detail?: string;
}

/** A Failure in how the command was typed. */
export class UsageError extends Failure {}

/** A sentence to add that names the nearest of `known`, or nothing if none is near. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const far = (name: string): number => distance(typed.toLowerCase(), name.toLowerCase());
  const [nearest] = known.toSorted((a, b) => far(a) - far(b));
  const isNear = nearest && far(nearest) <= 3 && far(nearest) < Math.max(typed.length, nearest.length);
  return isNear ? ` Did you mean ${nearest}?` : '';
}

export function unknownName(what: string, typed: string, known: readonly string[]): UsageError {
  const guess = didYouMean(typed, known);
  return new UsageError(`There is no ${what} "${typed.slice(0, 40)}".${guess}\nChoose from: ${known.join(', ')}.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Turns whatever `work` throws into a Failure: one sentence that starts with `what`, and ends with the cause. */
export function orFail<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Failure(`${what}: ${messageOf(error).replace(/[^.?!]$/, '$&.')}`);
  }
}

/** `otherwise` if `work` throws, for work whose failure needs no words. */
export function orElse<T, U>(work: () => T, otherwise: U): T | U {
  try {
    return work();
  } catch {
    return otherwise;
  }
}
