import { NONE, toward } from '../../../engine/command.ts';
import type { Strategy } from '../../../engine/controller.ts';
import { BALL_SIZE, type BricksState, FACE_X } from '../rules.ts';

const WAKES_AT_X = 85;

const isAwake = ({ x, vx }: BricksState['ball']): boolean => vx < 0 && x < WAKES_AT_X;

export const easy: Strategy<BricksState> = {
  name: 'ai-easy',
  summary: 'Follows the ball late, and loses lives',
  create: () => ({
    decide: ({ ball, paddle }) => (isAwake(ball) ? toward(paddle, ball.y, BALL_SIZE) : NONE),
    explain: ({ ball, paddle }) => {
      const awake = isAwake(ball);
      return [{ piece: 0, label: awake ? 'follow' : 'doze', target: { x: FACE_X, y: awake ? ball.y : paddle } }];
    },
  }),
};
