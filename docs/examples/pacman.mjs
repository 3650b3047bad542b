// Plays Pac-Man: the shortest way to a dot that does not lead through a ghost.
import { createInterface } from 'node:readline';

const STEPS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
let maze;

function move({ pacman, ghosts, food }) {
  const hunters = ghosts.filter((ghost) => ghost.mode === 'roaming' && !ghost.frightened);
  const closed = new Set(hunters.flatMap(({ x, y, next }) => [`${x},${y}`, `${next}`]));
  const queue = [[pacman.x, pacman.y]];
  for (const [x, y, first] of queue) {
    if (first && food[y][x] !== ' ') return first;
    for (const [way, [dx, dy]] of Object.entries(STEPS)) {
      const next = [(x + dx + 28) % 28, y + dy];
      if ('#-'.includes(maze[next[1]][next[0]]) || closed.has(`${next}`)) continue;
      closed.add(`${next}`);
      queue.push([...next, first ?? way]);
    }
  }
  return 'none';
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  maze ??= message.maze;
  console.log(message.type === 'state' ? move(message) : 'ready');
});
