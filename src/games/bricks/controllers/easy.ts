import { NONE, toward } from '../../../engine/command.ts';
import type { Strategy } from '../../../engine/controller.ts';
import { BALL_SIZE, type BricksState } from '../rules.ts';

const WAKES_AT_X = 85;

export const easy: Strategy<BricksState> = {
  name: 'ai-easy',
  summary: 'Follows the ball late, and loses lives',
  create: () => ({
    decide: ({ ball, paddle }) => (ball.vx < 0 && ball.x < WAKES_AT_X ? toward(paddle, ball.y, BALL_SIZE) : NONE),
  }),
};
