// The PongAI project's model, in its file format and its frame of reference, so that its files play here.

import { Failure } from '../../../base/errors.ts';
import { DIRECTION_NAMES, type Direction, DOWN, UP } from '../../../engine/command.ts';
import type { Controller } from '../../../engine/controller.ts';
import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import { plainText } from '../../../gfx/text.ts';
import type { Weights } from '../../models.ts';
import { BALL, FIELD, type PongState } from '../rules.ts';

const INPUT_NAMES = ['paddle', 'ball x', 'ball y', 'ball vx', 'ball vy'];
export const INPUTS = INPUT_NAMES.length;
/** That project's field is square, with corners for positions and speeds per tick. */
export const FRAME = { size: 864, paddle: 100, ball: 10 } as const;
const SCALE_X = FRAME.size / FIELD.width;
const SCALE_Y = FRAME.size / FIELD.height;
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

export function degreeOf(weights: Weights): number {
  return (weights.length - 1) / INPUTS;
}

export function parse(text: string): Weights {
  const weights: number[] = [];
  let lastLine = 1;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const word = line.trim();
    if (word === '') continue;
    lastLine = index + 1;
    if (!DECIMAL.test(word) || !Number.isFinite(Number(word))) {
      throw new Failure(
        `line ${lastLine}: "${plainText(word, 30)}" is not a finite number. Write one a line, like -0.25 or 3e-7.`,
      );
    }
    weights.push(Number(word));
  }
  const degree = degreeOf(weights);
  if (degree >= 1 && Number.isInteger(degree)) return weights;
  throw new Failure(
    `line ${lastLine}: it ends after ${weights.length} numbers. A model has 5N+1 of them: 6, 11, 16, 21, ...`,
  );
}

export function format(weights: Weights): string {
  return `${weights.join('\n')}\n`;
}

export function raise(weights: Weights, degree: number): Weights {
  const old = degreeOf(weights);
  const raised = Array.from({ length: INPUTS * degree }, (_, at) =>
    at % degree < old ? weights[Math.floor(at / degree) * old + (at % degree)] : 0,
  );
  return [...raised, weights[weights.length - 1]];
}

export function createController(given: Weights, seat: number): Controller<PongState> {
  const weights = Float64Array.from(given);
  const degree = degreeOf(given);
  const term = (input: number, value: number): number => {
    let sum = 0;
    for (let at = (input + 1) * degree - 1; at >= input * degree; at--) sum = (sum + weights[at]) * value;
    return sum;
  };
  const inputs = new Float64Array(INPUTS);
  const sumFor = ({ ball, paddles }: PongState): number => {
    inputs[0] = paddles[seat] * SCALE_Y - FRAME.paddle / 2;
    inputs[1] = ((seat === 0 ? ball.x : FIELD.width - ball.x) - BALL.size / 2) * SCALE_X;
    inputs[2] = ball.y * SCALE_Y - FRAME.ball / 2;
    inputs[3] = ((seat === 0 ? ball.vx : -ball.vx) * SCALE_X) / TICKS_PER_SECOND;
    inputs[4] = (ball.vy * SCALE_Y) / TICKS_PER_SECOND;
    let sum = weights[INPUTS * degree];
    for (let input = 0; input < INPUTS; input++) sum += term(input, inputs[input]);
    return sum;
  };
  // A rounded sigmoid is just the sign.
  const decide = (state: PongState): Direction => (sumFor(state) > 0 ? UP : DOWN);
  return {
    decide,
    explain: (state) => {
      const label = DIRECTION_NAMES[decide(state)];
      const terms = INPUT_NAMES.map((name, input) => [name, inputs[input], term(input, inputs[input])] as const);
      return [{ piece: 0, label, terms: [...terms, ['bias', undefined, weights[INPUTS * degree]]] }];
    },
  };
}
