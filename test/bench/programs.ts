// A test is skipped on a machine that lacks a program, but a part fails, since its figures would be missing.
import { needs, needsPython, PYTHON } from '../support/needs.ts';

export function requirePrograms(...programs) {
  const missing = needs(...programs).meta?.missing;
  if (missing) throw new Error(`This part needs ${missing.join(' and ')}.`);
}

export function requirePackages(...packages) {
  const missing = needsPython(...packages).meta?.missing;
  if (missing) throw new Error(`${PYTHON} has no ${missing.join(' or ')}. Name another Python in ARCADE_PYTHON.`);
}
