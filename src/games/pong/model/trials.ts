// How a model is tried out in training.

import { squareAt } from '../../../engine/geometry.ts';
import { Match } from '../../../engine/match.ts';
import { below, between, MAX_SEED, type Random } from '../../../engine/random.ts';
import { type Rules, TICKS_PER_SECOND } from '../../../engine/rules.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { PALETTE, SEAT_COLORS } from '../../../gfx/color.ts';
import { drawCourt } from '../../../gfx/court.ts';
import { ball, bar } from '../../../gfx/stock-art.ts';
import type { Weights } from '../../models.ts';
import { BALL, betweenWalls, FACE_X, FIELD, type PongState, paddleBox, REACH, rules } from '../rules.ts';
import { createController, FRAME, INPUTS } from './polynomial.ts';

const RANGES = [FRAME.size, FRAME.size, FRAME.size, 20, 20];
const HEIGHTS = [0, 2];

/** With one size for all, the fourth powers would drown the rest. The two heights matter most. */
export function scales(degree: number): Weights {
  const weights: number[] = [];
  for (let input = 0; input < INPUTS; input++) {
    let scale = HEIGHTS.includes(input) ? 1 : 1 / 20;
    for (let power = 1; power <= degree; power++) {
      scale /= RANGES[input];
      weights.push(power === 1 ? scale : scale / 10);
    }
  }
  return [...weights, 1 / 10];
}

/** Pong against a partner that is always at the ball. It meets it off-centre by chance, or every return would be flat. */
function withPerfectPartner(random: Random): Rules<PongState> {
  return {
    ...rules,
    step: (state, input, events) => {
      const { ball, paddles } = state;
      if (ball.x + ball.vx / TICKS_PER_SECOND >= FACE_X[1]) {
        const arrival = betweenWalls(ball.y + (ball.vy * (FACE_X[1] - ball.x)) / ball.vx);
        paddles[1] = arrival + between(random, -0.95, 0.95) * REACH;
      } else if (ball.vx > 0) paddles[1] = ball.y;
      rules.step(state, input, events);
    },
  };
}

export function createTrial(weights: Weights, random: Random): Match<PongState> {
  return new Match(withPerfectPartner(random), below(random, MAX_SEED), { points: 1 }, [createController(weights, 0)]);
}

export function drawTrials(
  cells: Cells,
  trials: readonly Match<PongState>[],
  [left, right]: readonly [string, string],
): void {
  const captions = [
    { text: left, ink: SEAT_COLORS[0] },
    { text: right, ink: PALETTE.accent },
  ] as const;
  const canvas = drawCourt(cells, { field: FIELD, paper: PALETTE.panel, captions, hints: [] });
  const [champion, ...rivals] = trials.filter(({ over }) => !over);
  for (const { state } of rivals) {
    canvas.sprite(paddleBox(state, 0), bar(PALETTE.faint, ':'));
    canvas.dot(state.ball, BALL.size, PALETTE.dim);
  }
  if (!champion) return;
  for (const seat of [0, 1]) canvas.sprite(paddleBox(champion.state, seat), bar(SEAT_COLORS[seat], '#'));
  canvas.sprite(squareAt(champion.state.ball, BALL.size), ball(PALETTE.bright));
}
