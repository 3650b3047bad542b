import { toward } from '../../../engine/command.ts';
import { BALL, PADDLE } from '../rules.ts';
import { follower } from './follower.ts';

// It waits until the ball is out of reach, and returns balls only because a stride overshoots.
export const easy = follower('ai-easy', 'Follows the ball late, and often misses', (paddleY, ballY) =>
  toward(paddleY, ballY, PADDLE.height / 2 + 0.75 * BALL.size),
);
