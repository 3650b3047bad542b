import { toward } from '../../../engine/command.ts';
import { BALL, PADDLE } from '../rules.ts';
import { follower } from './follower.ts';

export const naive = follower('ai-naive', "Keeps its top edge at the ball's, and vibrates", (paddleY, ballY) =>
  toward(paddleY - PADDLE.height / 2, ballY - BALL.size / 2, Number.MIN_VALUE),
);
