import { toward } from '../../../engine/command.ts';
import { BALL } from '../rules.ts';
import { follower } from './follower.ts';

export const normal = follower('ai-normal', 'Follows the ball; a fast, steep one beats it', (paddleY, ballY) =>
  toward(paddleY, ballY, BALL.size),
);
