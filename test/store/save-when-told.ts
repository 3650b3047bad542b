// A process of writers.ts. It answers each [file, name] with the name if it saved, and otherwise with false.
import { enter } from '../../src/play/scores.ts';
import { scoreFile } from '../../src/store/scores.ts';

process.on('message', ([path, name]) =>
  scoreFile(path)
    .update((scores) => enter(scores, { game: 'pong', mode: 'ai-easy', name, won: true }))
    .then(
      () => process.send(name),
      () => process.send(false),
    ),
);
process.send('ready');
