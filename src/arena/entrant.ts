import type { Weights } from '../games/models.ts';
import type { BotProgram } from './bots/launch.ts';

/** A controller as plain data, which can go to a worker thread. Without one of the last three it is built in. */
export interface Entrant {
  name: string;
  /** What to type for a seat to get it. */
  controller: string;
  weights?: Weights;
  program?: BotProgram;
  /** Why it forfeits every match unplayed. */
  fault?: string;
  /** Of a submission's main file, by which a journal knows it. */
  digest?: string;
}
