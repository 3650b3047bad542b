import type { Observer } from '../game.ts';
import { BALL, FACE_X, FIELD, PADDLE, type PongState } from './rules.ts';

/** Mirrored, so that a bot is always on the left. */
export const observer: Observer<PongState> = {
  constants: () => ({
    field: FIELD,
    paddle: { width: PADDLE.width, height: PADDLE.height, speed: PADDLE.speed, hitX: FACE_X[0] },
    ball: { size: BALL.size, gain: BALL.gain, maxSpeed: BALL.maxSpeed },
  }),
  observe: ({ ball, paddles, points }, seat) => ({
    ball: seat === 0 ? ball : { ...ball, x: FIELD.width - ball.x, vx: -ball.vx },
    paddle: { y: paddles[seat] },
    opponent: { y: paddles[1 - seat] },
    points: [points[seat], points[1 - seat]],
  }),
};
