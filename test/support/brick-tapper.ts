import { DOWN, UP } from '../../src/engine/command.ts';
import { reflect } from '../../src/engine/geometry.ts';
import { between } from '../../src/engine/random.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { BALL_SIZE, FACE_X, PADDLE_STRIDE } from '../../src/games/bricks/state.ts';
import { FIELD } from '../../src/games/bricks/wall.ts';
import { ERROR, REACTION_TICKS, TICKS_PER_TAP, toPixel } from './person.ts';

const TAP = 5 * PADDLE_STRIDE;

/**
 * A scripted person on a plain terminal: sees the screen 250 ms late and to the nearest pixel at 80x24, misjudges
 * the ball's slope by up to 0.1, and taps. Counts the taps that the screen does not show yet, as a person does.
 * It does not aim. While the ball flies away it makes for the oldest power-up, or else for the middle.
 */
export function brickTapper(random) {
  const steering = bricks.controllers[0].createSteering(random);
  const seen = [];
  let taps = [];
  let tick = -1;
  return {
    decide(state) {
      tick++;
      const { ball, campaign } = state;
      seen.push({ x: ball.x, y: ball.y, vx: ball.vx, vy: ball.vy, paddle: state.paddle, drop: campaign?.drops[0]?.y });
      const { x, y, vx, vy, paddle, drop } = seen.length > REACTION_TICKS ? seen.shift() : seen[0];
      if (tick % TICKS_PER_TAP === 0) {
        taps = taps.filter((tap) => tick - tap.tick < REACTION_TICKS);
        const slope = vy / -vx + between(random, -ERROR, ERROR);
        const rest = drop === undefined ? FIELD.height / 2 : toPixel(drop);
        const aim =
          vx < 0 ? reflect(toPixel(y) + slope * (x - FACE_X), BALL_SIZE / 2, FIELD.height - BALL_SIZE / 2) : rest;
        const gap = aim - taps.reduce((place, tap) => place + tap.by, toPixel(paddle));
        if (Math.abs(gap) > 0.55 * TAP) {
          steering.press({ direction: gap < 0 ? UP : DOWN, style: 'tap', time: (tick * 1000) / 60, speed: 1 });
          taps.push({ tick, by: Math.sign(gap) * TAP });
        }
      }
      return steering.decide(state);
    },
  };
}
