import type { Observer } from '../game.ts';
import { BALL, FACE_X, FIELD, gainOf, PADDLE, type PongState } from './rules.ts';
import { SPIN } from './spin.ts';

/** Mirrored, so that a bot is always on the left. */
export const observer: Observer<PongState> = {
  constants: (state) => ({
    field: FIELD,
    paddle: { width: PADDLE.width, height: PADDLE.height, speed: PADDLE.speed, hitX: FACE_X[0] },
    ball: { size: BALL.size, gain: gainOf(state), maxSpeed: BALL.maxSpeed },
    ...(state.curves && { spin: SPIN }),
  }),
  toField: (seat) => (seat === 0 ? undefined : ({ x, y }) => ({ x: FIELD.width - x, y })),
  observe: ({ curves, ball, spin, paddles, swings, points }, seat) => {
    const seen = seat === 0 ? ball : { ...ball, x: FIELD.width - ball.x, vx: -ball.vx };
    const paddleOf = (owner: number) => (curves ? { y: paddles[owner], swing: swings[owner] } : { y: paddles[owner] });
    return {
      ball: curves ? { ...seen, spin } : seen,
      paddle: paddleOf(seat),
      opponent: paddleOf(1 - seat),
      points: [points[seat], points[1 - seat]],
    };
  },
};
