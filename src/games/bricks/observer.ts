import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import type { Observer } from '../game.ts';
import { BALL_SIZE, type BricksState, FACE_X, flightTime, PADDLE } from './rules.ts';
import { FIELD, PLACES } from './wall.ts';

export const observer: Observer<BricksState> = {
  constants: () => ({
    field: FIELD,
    paddle: { width: PADDLE.width, height: PADDLE.height, speed: PADDLE.speed, hitX: FACE_X },
    ball: { size: BALL_SIZE },
    places: PLACES,
  }),
  observe: (state) => {
    const { ball, paddle, wall, score, lives, level } = state;
    const pace = flightTime(state) * TICKS_PER_SECOND;
    return {
      ball: { ...ball, vx: ball.vx * pace, vy: ball.vy * pace },
      paddle: { y: paddle },
      bricks: [...wall.keys()].filter((place) => wall[place]),
      ...{ score, lives, level },
    };
  },
};
