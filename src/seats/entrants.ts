// From what was typed for a seat to something that can play it.

import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { hasAtMost } from '../base/characters.ts';
import { didYouMean, orFail, UsageError } from '../base/errors.ts';
import { NONE } from '../engine/command.ts';
import type { Strategy } from '../engine/controller.ts';
import type { Game } from '../games/game.ts';
import type { Weights } from '../games/models.ts';
import { builtInStrategy, HUMAN } from '../games/players.ts';
import { readTextFile } from '../store/text-file.ts';
import { type BotSetup, OutsideBot } from './bots/bot.ts';
import { ownCommand } from './bots/own-command.ts';
import { type Entrant, isBuiltIn, type Submission } from './entrant.ts';

const MAX_MODEL_BYTES = 64_000;
const MAX_NAME = 100;

export function readModel({ models, ui }: Game, path: string): Weights {
  if (!models) throw new UsageError(`${ui.title} has no models. For your own AI, use exec:COMMAND.`);
  return orFail(`Cannot load the model ${path}`, () => models.parse(readTextFile(path, MAX_MODEL_BYTES)));
}

export function entrantOf(submission: Submission): Entrant {
  const { name, id } = submission;
  return { name, controller: `entrant:${name}`, id, submission };
}

function handedIn(name: string, submissions: readonly Submission[]): Entrant {
  const submission = submissions.find((one) => one.name === name.normalize('NFC'));
  if (submission) return entrantOf(submission);
  if (submissions.length === 0) throw new UsageError('entrant:NAME needs --entrants, with the folder that has it.');
  const names = submissions.map((one) => one.name);
  throw new UsageError(`There is no entrant "${name}" in --entrants.${didYouMean(name, names)}`);
}

function unnamed(
  game: Game,
  seat: number,
  controller: string,
  submissions: readonly Submission[] = [],
  others?: readonly string[],
): Entrant {
  if (controller.startsWith('entrant:')) return handedIn(controller.slice('entrant:'.length), submissions);
  const [, kind, rest] = /^(model|exec):(.*)$/s.exec(controller) ?? [];
  if (kind && rest.trim() === '')
    throw new UsageError(`${kind}: needs a ${kind === 'exec' ? 'command' : 'file'} after it.`);
  if (kind === 'model') return { name: controller, controller, weights: readModel(game, rest) };
  if (kind === 'exec') return { name: controller, controller, program: { command: rest } };
  if (controller.toLowerCase() === HUMAN)
    throw new UsageError(`This runs with no keyboard. To play yourself: ${ownCommand()} ${game.rules.id}`);
  const isKnown = game.controllers[seat].strategies.some(({ name }) => name === controller.toLowerCase());
  if (!isKnown && existsSync(controller)) {
    const isModel = game.models && /\.txt$/i.test(controller);
    if (isModel) return unnamed(game, seat, `model:${controller}`);
    const name = basename(resolve(controller)).normalize('NFC').trim() || '?';
    return { name, controller: controller.replace(/^-/, './-'), path: controller };
  }
  if (/[./\\]/.test(controller))
    throw new UsageError(`There is no file or folder ${controller}. For a command, write exec:COMMAND.`);
  const { name } = builtInStrategy(game, seat, controller, others);
  return { name, controller: name };
}

/** `typed` is a controller, or NAME=CONTROLLER. `submissions` are those that `entrant:NAME` can name. */
export function entrantFrom(
  game: Game,
  seat: number,
  typed: string,
  submissions?: readonly Submission[],
  others?: readonly string[],
): Entrant {
  const [, name, controller] = /^(?!exec:|model:|entrant:)([^=]*)=(.*)$/s.exec(typed) ?? [];
  if (name === undefined || existsSync(typed)) return unnamed(game, seat, typed, submissions, others);
  if (controller.trim().toLowerCase() === HUMAN)
    throw new UsageError("A person's name is in the settings. Write just human.");
  if (name.trim() === '' || !hasAtMost(name, MAX_NAME))
    throw new UsageError(`In NAME=CONTROLLER, the name has 1 to ${MAX_NAME} characters.`);
  return { ...unnamed(game, seat, controller.trimStart(), submissions), name: name.trim() };
}

/** By seat, the name of each built-in controller, for `BotSetup`. */
export function builtInsOf(lineUp: readonly (Entrant | undefined)[]): (string | undefined)[] {
  return lineUp.map((entrant) => (entrant && isBuiltIn(entrant) ? entrant.controller : undefined));
}

/** A bot must have been through `prepare`. */
export function strategyOf(entrant: Entrant, seat: number, setup: BotSetup, BotKind = OutsideBot): Strategy {
  const { name, controller, weights, program, fault } = entrant;
  const { models } = setup.game;
  if (fault) return { name, summary: 'Nothing', create: () => ({ decide: () => NONE, failure: { cause: fault } }) };
  if (program) return { name, summary: 'An outside bot', create: () => new BotKind(name, program, seat, setup) };
  if (weights && models) return { name, summary: 'A model', create: () => models.createController(weights, seat) };
  const builtIn = builtInStrategy(setup.game, seat, controller);
  return name === builtIn.name ? builtIn : { ...builtIn, name };
}
