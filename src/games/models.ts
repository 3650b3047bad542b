// The contract of a game that has trainable models. A model is a list of numbers.

import type { Controller } from '../engine/controller.ts';
import type { Match } from '../engine/match.ts';
import type { Random } from '../engine/random.ts';
import type { Cells } from '../gfx/cells.ts';

export type Weights = readonly number[];

export interface Models<S = unknown> {
  /** Throws a Failure that names the line. */
  parse(text: string): Weights;
  format(weights: Weights): string;
  createController(weights: Weights, seat: number): Controller<S>;
  defaultDegree: number;
  degreeOf(weights: Weights): number;
  /** The same model, with zeros for the higher powers. */
  raise(weights: Weights, degree: number): Weights;
  /** For each weight, how large a change is a sensible one. */
  scales(degree: number): Weights;
  /** One model's try at one serve. */
  createTrial(weights: Weights, random: Random): Match<S>;
  /** The first is the champion. Uses all of the grid but its last row. */
  drawTrials(cells: Cells, trials: readonly Match<S>[], captions: readonly [string, string]): void;
  /** The keys of the measures that sum up a trained model. More is better, and the first counts most. */
  judgedBy: readonly string[];
}
