import { DOWN, NONE, UP } from '../../engine/command.ts';
import { along, paintPixelBall, pixelRaster, Raster, type SeatLearning, TRAIL, unit } from '../learning.ts';
import { BALL, betweenWalls, FIELD, PADDLE, PADDLE_X, type PongState, REACH, TICK } from './rules.ts';
import { SPIN } from './spin.ts';

/** Few balls are faster than this up or down, or in spin. */
const STEEP = 600;
/** The gap to the ball matters most when it is small, so it has a fine scale. */
const NEAR = 4 * REACH;
const AHEAD = 4 * TICK;
const RASTER = new Raster(FIELD, { width: 9, height: 9 });
const SCREEN = pixelRaster(FIELD);
const OTHER_INK = 160;

/** Mirrored, so that a learner is always on the left, and can take either seat. */
export function learningFor(seat: number): SeatLearning<PongState> {
  const other = 1 - seat;
  const across = (x: number): number => (seat === 0 ? x : FIELD.width - x);
  return {
    actions: [NONE, UP, DOWN],
    vector: {
      shape: () => [13],
      write({ ball, spin, paddles, swings, points, pointsToWin }, out, at) {
        out[at] = along(across(ball.x), FIELD.width);
        out[at + 1] = along(ball.y, FIELD.height);
        out[at + 2] = unit((seat === 0 ? ball.vx : 0 - ball.vx) / BALL.maxSpeed);
        out[at + 3] = unit(ball.vy / STEEP);
        out[at + 4] = along(paddles[seat], FIELD.height);
        out[at + 5] = along(paddles[other], FIELD.height);
        out[at + 6] = unit((ball.y - paddles[seat]) / NEAR);
        out[at + 7] = unit((ball.y - paddles[other]) / NEAR);
        out[at + 8] = unit(spin / STEEP);
        out[at + 9] = swings[seat] / SPIN.fullSwing;
        out[at + 10] = swings[other] / SPIN.fullSwing;
        out[at + 11] = points[seat] / pointsToWin;
        out[at + 12] = points[other] / pointsToWin;
      },
    },
    score: ({ points }) => points[seat],
    pixels({ ball, paddles }, out, at) {
      const behind = TRAIL.ticks * TICK;
      paintPixelBall(
        SCREEN,
        out,
        at,
        across(ball.x - ball.vx * behind),
        betweenWalls(ball.y - ball.vy * behind),
        TRAIL.ink,
      );
      SCREEN.paint(out, at, PADDLE_X[0], paddles[seat], 2 * PADDLE.width, PADDLE.height);
      SCREEN.paint(out, at, PADDLE_X[1], paddles[other], 2 * PADDLE.width, PADDLE.height, OTHER_INK);
      paintPixelBall(SCREEN, out, at, across(ball.x), ball.y);
    },
    grid: {
      shape: () => [4, RASTER.rows, RASTER.columns],
      write({ ball, paddles }, out, at) {
        const { size } = RASTER;
        RASTER.paint(out, at, PADDLE_X[0], paddles[seat], undefined, PADDLE.height);
        RASTER.paint(out, at + size, PADDLE_X[1], paddles[other], undefined, PADDLE.height);
        RASTER.paint(out, at + 2 * size, across(ball.x), ball.y);
        RASTER.paint(out, at + 3 * size, across(ball.x + ball.vx * AHEAD), betweenWalls(ball.y + ball.vy * AHEAD));
      },
    },
  };
}
