// In a graded bot's process, no built-in AI may find the bot's moves for it.

import { Failure } from '../base/errors.ts';
import { lazy } from '../base/lazy.ts';
import type { Strategy } from '../engine/controller.ts';
import type { Game } from '../games/game.ts';
import { gradedSeat } from '../seats/bots/graded.ts';

const graded = lazy(gradedSeat);

/** The two sides of a duel can be swapped, so its other seat takes only the real opponent or the usual one. */
export function gradingRefusal({ rules, controllers }: Game, seat: number, { name }: Strategy): Failure | undefined {
  const bot = graded();
  if (bot?.game !== rules.id) return undefined;
  if (seat === bot.seat) return new Failure(`A graded bot must find its own moves, so ${name} cannot take its seat.`);
  const allowed = [...new Set([controllers[seat].standIn.name, bot.opponent ?? []].flat())];
  if (rules.kind !== 'duel' || allowed.includes(name)) return undefined;
  return new Failure(
    `A graded bot must find its own moves, so its opponent can be ${allowed.join(' or ')}, and not ${name}.`,
  );
}
