import type { Weights } from '../games/models.ts';
import type { BotProgram } from './bots/program.ts';

export const MAX_ENTRANTS = 500;

/** A file or folder of a download, and its place in the submission. A folder at '' gives it all that it holds. */
export interface Part {
  from: Buffer;
  as: string;
  /** The name that it had before the course site changed it. */
  alias?: string;
}

/** What one student has handed in. */
export interface Submission {
  name: string;
  /** The course site's number for them. */
  id?: string;
  parts: Part[];
}

/** A controller as plain data, which can go to a worker thread. With only a name and a controller, it is built in. */
export interface Entrant {
  name: string;
  /** What to type for a seat to get it. */
  controller: string;
  id?: string;
  weights?: Weights;
  /** A bot's files. `prepare` replaces either of these with a `program` or a `fault`. */
  submission?: Submission;
  path?: string;
  program?: BotProgram;
  /** Why it forfeits every match unplayed. */
  fault?: string;
  /** Which of its files is started. */
  file?: string;
  /** Of that file, and of all its files, by which a journal and a replay's name know it. */
  main?: { digest: string; command: string };
  digest?: string;
}

export function isBuiltIn({ weights, submission, path, program, fault }: Entrant): boolean {
  return (weights ?? submission ?? path ?? program ?? fault) === undefined;
}
