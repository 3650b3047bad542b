import { toward } from '../../../engine/command.ts';
import type { Strategy } from '../../../engine/controller.ts';
import { between } from '../../../engine/random.ts';
import { BALL_SIZE, type BricksState, FACE_X } from '../rules.ts';

export const normal: Strategy<BricksState> = {
  name: 'ai-normal',
  summary: 'Follows the ball',
  create: (random) => {
    // It follows a little differently on each trip, so that no path repeats for ever.
    let lean = 0;
    let heading = 0;
    return {
      decide: ({ ball, paddle }) => {
        if (heading !== ball.vx) lean = between(random, -BALL_SIZE, BALL_SIZE);
        heading = ball.vx;
        return toward(paddle, ball.y + lean, BALL_SIZE);
      },
      explain: ({ ball }) => [{ piece: 0, label: 'follow', target: { x: FACE_X, y: ball.y + lean } }],
    };
  },
};
