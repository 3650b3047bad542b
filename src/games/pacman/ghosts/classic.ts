import { type Command, DX, DY, NONE, UP } from '../../../engine/command.ts';
import type { Intent, Strategy } from '../../../engine/controller.ts';
import type { Point } from '../../../engine/geometry.ts';
import { pick } from '../../../engine/random.ts';
import { exitToward } from '../rules/aim.ts';
import { legalExits } from '../rules/movement.ts';
import { BLINKY, CLYDE, elroyStage, isScatter, type PacmanState } from '../rules/state.ts';
import { type Chooser, commandGhosts } from './chooser.ts';

const CORNERS: readonly Point[] = [
  { x: 25, y: -3 },
  { x: 2, y: -3 },
  { x: 27, y: 31 },
  { x: 0, y: 31 },
];
const PINKY = 1;
const CLYDE_SHYNESS = 8;

/** An overflow in the arcade also shifts this to the left when he faces up. */
function aheadOf({ maze, pacman: { tile, heading } }: PacmanState, tiles: number): Point {
  const { x, y } = maze.tiles[tile];
  return { x: x + tiles * (heading === UP ? -1 : DX[heading]), y: y + tiles * DY[heading] };
}

export function classicTarget(state: PacmanState, index: number): Point {
  const { maze, pacman, ghosts } = state;
  const prey = maze.tiles[pacman.tile];
  if (isScatter(state) && !(index === BLINKY && elroyStage(state) > 0)) return CORNERS[index];
  if (index === BLINKY) return prey;
  if (index === PINKY) return aheadOf(state, 4);
  if (index === CLYDE) {
    const { x, y } = maze.tiles[ghosts[CLYDE].next];
    const far = (x - prey.x) * (x - prey.x) + (y - prey.y) * (y - prey.y) >= CLYDE_SHYNESS * CLYDE_SHYNESS;
    return far ? prey : CORNERS[CLYDE];
  }
  const pivot = aheadOf(state, 2);
  return { x: 2 * pivot.x - (ghosts[BLINKY].x >> 3), y: 2 * pivot.y - (ghosts[BLINKY].y >> 3) };
}

function intentOf(state: PacmanState, piece: number): Intent {
  if (state.ghosts[piece].frightened) return { piece, label: 'random' };
  const target = classicTarget(state, piece);
  return { piece, label: target === CORNERS[piece] ? 'scatter' : 'chase', target };
}

const hunt: Chooser = (state, ghost, index) =>
  exitToward(state.maze.tiles[ghost.next], legalExits(state.maze, ghost), classicTarget(state, index));

/** What the arcade's four would do, but for chance: a frightened one goes straight on. */
export function guessGhosts(state: PacmanState): Command {
  return commandGhosts(state, (_, ghost, index) => (ghost.frightened ? NONE : hunt(state, ghost, index)));
}

export const classic: Strategy<PacmanState> = {
  name: 'classic',
  summary: "The arcade's four, each with its own target",
  create: (random) => {
    const choose: Chooser = (state, ghost, index) =>
      ghost.frightened ? pick(random, legalExits(state.maze, ghost)) : hunt(state, ghost, index);
    return {
      decide: (state) => commandGhosts(state, choose),
      explain: (state) => state.ghosts.map((_, piece) => intentOf(state, piece)),
    };
  },
};
