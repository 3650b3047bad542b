import { type Direction, toward } from '../../../engine/command.ts';
import type { Strategy } from '../../../engine/controller.ts';
import { BALL, FACE_X, PADDLE, type PongState, REACH } from '../rules.ts';

/** A strategy that knows only two heights: the centres of its paddle and of the ball. */
function follower(
  name: string,
  summary: string,
  move: (paddleY: number, ballY: number) => Direction,
): Strategy<PongState> {
  return {
    name,
    summary,
    create: (_, seat) => ({
      decide: (state) => move(state.paddles[seat], state.ball.y),
      explain: ({ ball }) => [{ piece: 0, label: 'follow', target: { x: FACE_X[seat], y: ball.y } }],
    }),
  };
}

// It waits until the ball is out of reach, and returns balls only because a stride overshoots.
export const easy = follower('ai-easy', 'Follows the ball late, and often misses', (paddleY, ballY) =>
  toward(paddleY, ballY, PADDLE.height / 2 + 0.75 * BALL.size),
);

export const normal = follower('ai-normal', 'Follows the ball; a fast, steep one beats it', (paddleY, ballY) =>
  toward(paddleY, ballY, BALL.size),
);

export const naive = follower('ai-naive', "Keeps its top edge at the ball's, and vibrates", (paddleY, ballY) =>
  toward(paddleY - PADDLE.height / 2, ballY - BALL.size / 2, Number.MIN_VALUE),
);

export const edge = follower('ai-edge', 'Moves only when the ball is wholly above or below it', (paddleY, ballY) =>
  toward(paddleY, ballY, REACH),
);
