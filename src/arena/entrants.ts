// From what was typed for a seat to something that can play it.

import type { Strategy } from '../engine/controller.ts';
import { Failure, messageOf, UsageError } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import type { Weights } from '../games/models.ts';
import { builtInStrategy, HUMAN } from '../games/players.ts';
import { readTextFile } from '../store/text-file.ts';
import { Bot, type BotSetup } from './bots/bot.ts';

/** A controller as plain data, which can go to a worker thread. With only a name it is built in. */
export interface Entrant {
  name: string;
  weights?: Weights;
  command?: string;
}

const MAX_MODEL_BYTES = 64_000;

export function readModel(game: Game, path: string): Weights {
  if (!game.models) throw new UsageError(`${game.ui.title} has no models. For your own AI, use exec:COMMAND.`);
  try {
    return game.models.parse(readTextFile(path, MAX_MODEL_BYTES));
  } catch (error) {
    throw new Failure(`Cannot load the model ${path}: ${messageOf(error)}`);
  }
}

export function entrantFrom(game: Game, seat: number, typed: string): Entrant {
  const [, kind, rest] = /^(model|exec):(.*)$/s.exec(typed) ?? [];
  if (kind && rest.trim() === '')
    throw new UsageError(`${kind}: needs a ${kind === 'exec' ? 'command' : 'file'} after it.`);
  if (kind === 'model') return { name: typed, weights: readModel(game, rest) };
  if (kind === 'exec') return { name: typed, command: rest };
  if (typed.toLowerCase() === HUMAN)
    throw new UsageError(`This runs with no keyboard. To play yourself: arcade ${game.rules.id}`);
  return { name: builtInStrategy(game, seat, typed).name };
}

export function strategyOf(
  { name, weights, command }: Entrant,
  seat: number,
  setup: BotSetup,
  BotKind = Bot,
): Strategy {
  const { models } = setup.game;
  if (command) return { name, summary: 'An outside bot', create: () => new BotKind(command, seat, setup) };
  if (weights && models) return { name, summary: 'A model', create: () => models.createController(weights, seat) };
  return builtInStrategy(setup.game, seat, name);
}
