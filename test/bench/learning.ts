// Steps a second from Python.

import { atMost, figure, higher, note } from './figures.ts';
import { requirePackages } from './programs.ts';
import { measure } from './python.ts';

const IDS = { Pong: 'Pong', 'Brick Breaker': 'Bricks', 'Pac-Man': 'Pacman' };

export async function run() {
  requirePackages('gymnasium');
  note("1,024 of Gymnasium's CartPole, in numpy", await measure('cartpole'), 'steps/s');
  for (const [title, id] of Object.entries(IDS))
    figure(`1,024 environments of ${title}`, await measure('many', id), 'steps/s', higher('time'));
  figure('The same in random mazes', await measure('mazes'), 'steps/s', higher('time'));
  figure('Pong again, with every core busy', await measure('busy', 'Pong'), 'steps/s', higher('time'));
  figure('One environment of Pac-Man', await measure('one', 'Pacman'), 'steps/s', higher('time'));
  const sizes = await measure('memory', 'Pong');
  atMost(1.1, 'Memory after 100 million steps, over that after 50 million', sizes.at(-1) / sizes[4], 'times');
}
