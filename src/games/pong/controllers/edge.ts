import { toward } from '../../../engine/command.ts';
import { REACH } from '../rules.ts';
import { follower } from './follower.ts';

export const edge = follower('ai-edge', 'Moves only when the ball is wholly above or below it', (paddleY, ballY) =>
  toward(paddleY, ballY, REACH),
);
