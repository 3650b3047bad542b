import { bricks } from './bricks/index.ts';
import type { Game } from './game.ts';
import { pacman } from './pacman/index.ts';
import { pong } from './pong/index.ts';

/** The only list of games. */
export const GAMES: readonly Game[] = [pong, bricks, pacman];
