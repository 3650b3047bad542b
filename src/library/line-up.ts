import type { Strategy } from '../engine/controller.ts';
import type { Game } from '../games/game.ts';
import { HUMAN } from '../games/players.ts';
import { seatFields, strategyFrom, unnamedStrategy } from './setup.ts';

/** Who moves a seat in a step that gives it no move. */
export interface SeatFiller {
  strategy?: Strategy;
  bot?: (state: object, hello: object) => unknown;
  /** The program chose this controller, so a move for its seat is a mistake. */
  named?: boolean;
}

export type LineUp = readonly SeatFiller[];

/** A seat that is not named stays as it was `before`. Failing that it has its game's default, as the ghosts do. */
export function lineUpFrom(game: Game, given: unknown, before?: LineUp): LineUp {
  if (given == null && before) return before;
  const fields = seatFields(game, given);
  return game.rules.seats.map(({ id }, seat): SeatFiller => {
    const [choice, usual] = [fields[id], game.controllers[seat].default];
    if (choice === undefined)
      return before?.[seat] ?? (usual && usual !== HUMAN ? { strategy: unnamedStrategy(game, seat, usual) } : {});
    if (choice === HUMAN) return {};
    if (typeof choice === 'function') return { bot: choice as SeatFiller['bot'], named: true };
    return { strategy: strategyFrom(game, seat, choice), named: true };
  });
}
