// A game's own flags, which are its seats and its options, and their values as the rest of the arcade wants them.

import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { orFail } from '../base/errors.ts';
import {
  type Content,
  type ContentFormat,
  checkedOptions,
  defaultOf,
  type Option as GameOption,
  type Options,
} from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { readTextFile } from '../store/text-file.ts';
import { wholeNumber } from './numbers.ts';
import { withAdviceOnExcess } from './subcommands.ts';

/** Also holds a game's own flags, under their names. */
export type Flags = Readonly<Record<string, unknown>>;

const ownPlayers = ({ models }: Game): string[] => [
  ...(models ? ['model:FILE'] : []),
  "or a bot's file or exec:COMMAND",
];

/** `first` and `last` stand before and after the built-in controllers in the help. */
export function addSeatFlags(
  command: Command,
  game: Game,
  first: readonly string[] = [],
  last: readonly string[] = ownPlayers(game),
): Command {
  for (const [seat, { id }] of game.rules.seats.entries()) {
    const names = game.controllers[seat].strategies.map(({ name }) => name);
    command.option(
      `--${id} <controller>`,
      `who plays ${game.ui.seatTitles[seat]}: ${[...first, ...names, ...last].join(', ')}`,
    );
  }
  const flags = game.rules.seats.map(({ id }) => `--${id}`).join(' or ');
  return withAdviceOnExcess(command, `A controller goes after ${flags}.`);
}

function flagFor(option: GameOption): Option {
  const { name, summary } = option;
  if (option.type === 'switch') return new Option(`--${name}`, summary);
  const others = option.type === 'number' ? Object.entries(option.defaultIn ?? {}) : [];
  const usually = `(default: ${[option.default, ...others.map(([mode, value]) => `in ${mode} ${value}`)].join(', ')})`;
  if (option.type === 'number')
    return new Option(`--${name} <n>`, `${summary} ${usually}`).argParser(wholeNumber(...option.range));
  const choices = [...option.words, ...(option.content ? ['or a file'] : [])];
  return new Option(`--${name} <name>`, `${summary}: ${choices.join(', ')} ${usually}`);
}

/** What was typed for an option, if anything. Commander keeps `--power-ups` under `powerUps`. */
export function flagValue(flags: Flags, option: GameOption): unknown {
  return flags[flagFor(option).attributeName()];
}

export function addRuleFlags(command: Command, game: Game): Command {
  for (const option of game.rules.options) command.addOption(flagFor(option));
  return command;
}

/** Nothing for a bare word that is no file, since that is a mistyped name. */
export function readContent(path: string, { maxBytes, parse }: ContentFormat): Content | undefined {
  if (/^\w*$/.test(path) && !existsSync(path)) return undefined;
  return orFail(`Cannot load ${path}`, () => parse(readTextFile(path, maxBytes)));
}

/** Without `load`, no flag can name a file. */
export function optionsFrom(flags: Flags, game: Game, load?: typeof readContent): Options {
  const given = game.rules.options.map((option) => [option.name, flagValue(flags, option)]);
  return checkedOptions(game.rules.options, Object.fromEntries(given), { from: 'flags', load });
}

/** The game's own flags that differ from their defaults, as words to type again. */
export function ruleWords(flags: Flags, game: Game): string[] {
  return game.rules.options.flatMap((option) => {
    const value = flagValue(flags, option);
    if (value === undefined || value === defaultOf(option, String(flags.mode).toLowerCase())) return [];
    return option.type === 'switch' ? `--${option.name}` : [`--${option.name}`, String(value)];
  });
}

/** What was typed for each seat, if anything. */
export function seatNamesFrom(flags: Flags, game: Game): (string | undefined)[] {
  return game.rules.seats.map(({ id }) => flags[id] as string | undefined);
}
