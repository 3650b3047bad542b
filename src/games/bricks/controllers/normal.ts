import { toward } from '../../../engine/command.ts';
import type { Strategy } from '../../../engine/controller.ts';
import { between } from '../../../engine/random.ts';
import { BALL_SIZE, type BricksState, type Drop, FACE_X } from '../state.ts';

const FETCHES_WITHIN_X = 120;

/** A power-up that is near, while the ball flies away. */
function nearDrop({ ball, campaign }: BricksState): Drop | undefined {
  return ball.vx > 0 ? campaign?.drops.find(({ x }) => x < FETCHES_WITHIN_X) : undefined;
}

export const normal: Strategy<BricksState> = {
  name: 'ai-normal',
  summary: 'Follows the ball',
  create: (random) => {
    // It follows a little differently on each trip, so that no path repeats for ever.
    let lean = 0;
    let heading = 0;
    return {
      decide: (state) => {
        const { ball, paddle, campaign } = state;
        if (heading !== ball.vx) lean = between(random, -BALL_SIZE, BALL_SIZE);
        heading = ball.vx;
        const drop = campaign && nearDrop(state);
        return toward(paddle, drop ? drop.y : ball.y + lean, BALL_SIZE);
      },
      explain: (state) => {
        const drop = nearDrop(state);
        return [
          { piece: 0, label: drop ? 'fetch' : 'follow', target: { x: FACE_X, y: drop?.y ?? state.ball.y + lean } },
        ];
      },
    };
  },
};
