// The mazes on offer: the classic one, ours by name (named.ts), the rows of a file (file.ts, checked by faults.ts), or
// a new one from the seed. generate.ts makes that by joining the cells of a lattice into pieces of wall, and mirroring
// the result.

import { Memo } from '../../../base/memo.ts';
import type { Option, OptionValue } from '../../../engine/options.ts';
import { classicMaze } from '../rules/classic-maze.ts';
import { Maze } from '../rules/maze.ts';
import { MAZE_FILE } from './file.ts';
import { generateMaze } from './generate.ts';
import { mirrored } from './mirrored.ts';
import { NAMED_MAZES } from './named.ts';

export const MAZE_OPTION: Option = {
  name: 'maze',
  summary: 'the maze',
  type: 'word',
  default: 'classic',
  words: ['classic', ...NAMED_MAZES.map(({ name }) => name), 'random'],
  about: {
    classic: "The arcade's maze",
    ...Object.fromEntries(NAMED_MAZES.map(({ name, about }) => [name, about])),
    random: 'A new maze from every seed',
  },
  content: MAZE_FILE,
};

/** Matches on one maze share it, and so its path tables. A random one lives only as long as its match. */
const built = new Memo<string, Maze>(8);

export function mazeFor(choice: OptionValue | undefined, seed: number): Maze {
  if (typeof choice === 'object') return built.get(choice.join('\n'), () => new Maze(choice));
  if (choice === 'random') return generateMaze(seed);
  const named = NAMED_MAZES.find(({ name }) => name === choice);
  return named ? built.get(named.name, () => new Maze(named.half.map(mirrored))) : classicMaze();
}
