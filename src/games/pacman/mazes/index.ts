import type { Option, OptionValue } from '../../../engine/options.ts';
import { classicMaze } from '../rules/classic-maze.ts';
import type { Maze } from '../rules/maze.ts';

export const MAZE_OPTION: Option = {
  name: 'maze',
  summary: 'the maze',
  type: 'word',
  default: 'classic',
  words: ['classic'],
};

export function mazeFor(_choice: OptionValue | undefined, _seed: number): Maze {
  return classicMaze();
}
