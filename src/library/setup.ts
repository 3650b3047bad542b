// From what a program gives for a match to what the engine takes. Each error says what is allowed.

import { fieldsOf, wholeNumber } from '../base/checks.ts';
import { Failure, unknownName } from '../base/errors.ts';
import type { Strategy } from '../engine/controller.ts';
import { checkedOptions, type Options } from '../engine/options.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import { builtInStrategy } from '../games/players.ts';
import { entrantFrom } from '../seats/entrants.ts';
import { gradingRefusal } from './graded.ts';

export const seedFrom = (seed: unknown): number => wholeNumber('A seed', seed, 0, MAX_SEED);

/** An object whose fields are ids of seats. */
export function seatFields({ rules }: Game, given: unknown): Readonly<Record<string, unknown>> {
  const ids = rules.seats.map(({ id }) => id);
  return fieldsOf('seat', given, ids);
}

/** Content, such as a maze, is given as its text or its lines, and never as a path. */
export function optionsFrom({ rules }: Game, given: unknown): Options {
  return checkedOptions(rules.options, given, { from: 'program' });
}

/** One that plays a seat because nobody was named. In a graded bot's seat, it fails when it is first asked to. */
export function unnamedStrategy(game: Game, seat: number, strategy: Strategy): Strategy {
  const refusal = gradingRefusal(game, seat, strategy);
  const decide = (): never => {
    throw refusal;
  };
  return refusal ? { ...strategy, create: () => ({ decide }) } : strategy;
}

/** A built-in name, or `model:FILE`. */
export function strategyFrom(game: Game, seat: number, name: unknown): Strategy {
  const known = game.controllers[seat].strategies.map((strategy) => strategy.name);
  if (!/^(model|exec):/.test(String(name)) && !known.includes(String(name).toLowerCase()))
    throw unknownName('controller', String(name), known);
  const { controller, weights, program } = entrantFrom(game, seat, String(name));
  const { models } = game;
  if (program) throw new Failure('An exec: bot needs arcade sim. Here a controller is a built-in name or model:FILE.');
  if (weights && models)
    return { name: controller, summary: 'A model', create: () => models.createController(weights, seat) };
  const strategy = builtInStrategy(game, seat, controller);
  const refusal = gradingRefusal(game, seat, strategy);
  if (refusal) throw refusal;
  return strategy;
}
