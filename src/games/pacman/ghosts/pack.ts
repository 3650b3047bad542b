import { type Command, commandFor, type Direction } from '../../../engine/command.ts';
import { cheapest } from '../cheapest.ts';
import type { Maze, Tile } from '../rules/maze.ts';
import { isChoosing, legalExits } from '../rules/movement.ts';
import type { Ghost, PacmanState } from '../rules/state.ts';

export type Chooser = (state: PacmanState, ghost: Ghost, index: number) => Direction;

/** One command for all four. Only a ghost that is about to have a choice is asked. */
export function commandGhosts(state: PacmanState, choose: Chooser): Command {
  let command = 0;
  for (let index = 0; index < state.ghosts.length; index++) {
    const ghost = state.ghosts[index];
    if (isChoosing(state.maze, ghost)) command |= commandFor(index, choose(state, ghost, index));
  }
  return command;
}

/** The first step of the shortest way that a ghost may take. */
export function exitOnPathTo(maze: Maze, ghost: Ghost, goal: Tile): Direction {
  return cheapest(
    legalExits(maze, ghost),
    (exit) => maze.paths.huntsFrom(maze.neighbour(ghost.next, exit), exit)[goal],
  );
}
