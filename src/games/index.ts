// Each game is a folder that exports one Game (game.ts), and a name in the list below. No code outside a game's folder
// names that game: commands, menus, rooms, replays and environments are all built from this list. The other files here
// are the contracts for the parts of a Game.

import { unknownName } from '../base/errors.ts';
import { bricks } from './bricks/index.ts';
import type { Game } from './game.ts';
import { pacman } from './pacman/index.ts';
import { pong } from './pong/index.ts';

/** The only list of games. */
export const GAMES: readonly Game[] = [pong, bricks, pacman];

export function findGame(name: string): Game {
  const game = GAMES.find(({ rules, ui }) => [rules.id, ...ui.aliases].includes(name.toLowerCase()));
  if (game) return game;
  throw unknownName(
    'game',
    name,
    GAMES.map(({ rules }) => rules.id),
  );
}

/** For an id from a stored file, which may be of a game that is not here. */
export const gameWithId = (id: string): Game | undefined => GAMES.find(({ rules }) => rules.id === id);

export const titleOf = (id: string): string => gameWithId(id)?.ui.title ?? id;
