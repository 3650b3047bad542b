// Who sits in a seat, by name.

import { unknownName } from '../base/errors.ts';
import type { Strategy } from '../engine/controller.ts';
import type { Game } from './game.ts';

export const HUMAN = 'human';

export type Player = Strategy | typeof HUMAN;

export function playerName(player: Player): string {
  return player === HUMAN ? HUMAN : player.name;
}

/** `others` are what else the caller would have taken, for the error. */
export function builtInStrategy(game: Game, seat: number, name: string, others: readonly string[] = []): Strategy {
  const { strategies } = game.controllers[seat];
  const strategy = strategies.find((known) => known.name === name.toLowerCase());
  if (strategy) return strategy;
  const { kind, seats } = game.rules;
  throw unknownName(kind === 'duel' ? 'controller' : `${seats[seat].id} controller`, name, [
    ...others,
    ...strategies.map(playerName),
  ]);
}

export function builtInPlayer(game: Game, seat: number, name: string): Player {
  return name.toLowerCase() === HUMAN ? HUMAN : builtInStrategy(game, seat, name, [HUMAN]);
}

export function standIns(game: Game): Strategy[] {
  return game.controllers.map(({ standIn }) => standIn);
}

export function seatFrom({ rules }: Game, typed: unknown): number {
  const ids = rules.seats.map(({ id }) => id);
  const seat = ids.indexOf(String(typed).toLowerCase());
  if (seat < 0) throw unknownName('seat', String(typed), ids);
  return seat;
}

/** The built-in AI of a name that was stored, which may also be a gauntlet's opponent. */
export function strategyNamed({ controllers, gauntlet }: Game, seat: number, name: string): Strategy | undefined {
  const opponents = gauntlet?.opponents.map(({ strategy }) => strategy) ?? [];
  return [...controllers[seat].strategies, ...opponents].find((strategy) => strategy.name === name);
}
