// The four ghosts are one seat, so each kind of ghosts is one controller. It gives a Chooser, which is asked for a
// ghost's way only when that ghost nears a junction. classic.ts is the arcade's, team/ plays by roles, and hunters/
// searches.

import { cheapest } from '../../../engine/cheapest.ts';
import { type Command, commandFor, type Direction, directionOf } from '../../../engine/command.ts';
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

export interface Turn {
  index: number;
  at: Tile;
  exit: Direction;
}

/** The turns that a command asks of the ghosts who are free to choose, for whoever wants to see if they make them. */
export function turnsIn({ maze, ghosts }: PacmanState, command: Command): Turn[] {
  const turns: Turn[] = [];
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (isChoosing(maze, ghost) && !ghost.frightened && !ghost.reversing)
      turns.push({ index, at: ghost.next, exit: directionOf(command, index) });
  }
  return turns;
}
