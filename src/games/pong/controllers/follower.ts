import type { Direction } from '../../../engine/command.ts';
import type { Strategy } from '../../../engine/controller.ts';
import type { PongState } from '../rules.ts';
import { FACE_X } from '../rules.ts';

/** A strategy that knows only two heights: the centres of its paddle and of the ball. */
export function follower(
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
