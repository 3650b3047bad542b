// A process that saves scores: node save-score.ts FILE FIRST LAST
import { enter } from '../../src/play/scores.ts';
import { scoreFile } from '../../src/store/scores.ts';

const [path, first, last] = process.argv.slice(2);
for (let score = Number(first); score <= Number(last); score++) {
  await scoreFile(path).update((scores) => {
    enter(scores, { game: 'bricks', mode: 'standard', name: 'ada', score });
    enter(scores, { game: 'pong', mode: 'ai-easy', name: 'ada', won: true });
  });
  console.log(score);
}
