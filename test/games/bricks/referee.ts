// Watches a campaign from outside, for what must never happen.
import { CAMPAIGN_LAYOUT } from '../../../src/games/bricks/campaign/walls.ts';
import { BALL_SIZE, ballsOf, FACE_X, flightTime, reachOf } from '../../../src/games/bricks/state.ts';
import { FIELD } from '../../../src/games/bricks/wall.ts';

/** Half a minute away from the paddle. */
const TRAPPED_TICKS = 1800;
const RADIUS = BALL_SIZE / 2 - 0.01;
const { places, front } = CAMPAIGN_LAYOUT;

const overlaps = (ball, { x, y, width, height }) =>
  Math.abs(ball.x - x) < width / 2 + RADIUS && Math.abs(ball.y - y) < height / 2 + RADIUS;

/**
 * Plays a match out. A ball moves less in a tick than a brick and a ball are wide, so one that passed through a brick
 * would be seen inside it.
 */
export function referee(match, maxTicks) {
  const { state } = match;
  const verdict = { trapped: 0, through: 0, longestTrip: 0 };
  const leftAt = new WeakMap();
  while (!match.over && match.ticks < maxTicks) {
    const coming = ballsOf(state).filter(({ x, vx }) => x > FACE_X && vx < 0);
    const [reach, time] = [reachOf(state), flightTime(state)];
    match.step();
    if (state.phase !== 'play') continue;
    for (const ball of ballsOf(state)) {
      const { x, y, vx, vy } = ball;
      if (x < 2 * FACE_X || !leftAt.has(ball)) leftAt.set(ball, match.ticks);
      const trip = match.ticks - leftAt.get(ball);
      verdict.longestTrip = Math.max(verdict.longestTrip, trip);
      if (trip === TRAPPED_TICKS) verdict.trapped++;
      const outside = !(x < FIELD.width - RADIUS && y > RADIUS && y < FIELD.height - RADIUS);
      const inBrick = x > front - BALL_SIZE && places.some((box, place) => state.wall[place] && overlaps(ball, box));
      const passed = x < FACE_X && vx < 0 && coming.includes(ball);
      if (outside || inBrick || (passed && Math.abs(y - state.paddle) < reach - Math.abs(vy) * time)) verdict.through++;
    }
  }
  return verdict;
}
