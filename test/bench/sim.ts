import { json } from '../support/pty.ts';

/** The report of the built `sim`, on one core. `args` are split at spaces, and `words` are not. */
export function sim(args, words = [], options = {}) {
  return json([...`sim ${args} --jobs 1`.split(/ +/), ...words], options);
}

/** So that a busy machine makes no bot forfeit. */
export const PATIENT = '--bot-timeout 60000 --bot-startup 60000';
