// Whole games of Pac-Man's two strongest AIs.

import { pacmanScores } from './strength.ts';

export async function run() {
  await pacmanScores('ai-hard', 5, '--max-ticks 108000');
  await pacmanScores('ai-master', 2, '--max-ticks 3000000');
}
