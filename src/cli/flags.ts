// Flags that several commands share, and their values as the rest of the arcade wants them.

import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Failure, messageOf, UsageError, unknownName } from '../engine/errors.ts';
import type { Content, ContentFormat, Option as GameOption, Options, OptionValue } from '../engine/options.ts';
import { appliesIn, defaultOf, defaultOptions, wordOrContent } from '../engine/options.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import type { Player } from '../games/players.ts';
import { HUMAN } from '../games/players.ts';
import { anySeed } from '../live/live-match.ts';
import { choosing } from '../screens/graphics.ts';
import type { MatchRequest } from '../screens/join.ts';
import { readDate } from '../store/dates.ts';
import type { Graphics, Settings } from '../store/settings.ts';
import { GRAPHICS } from '../store/settings.ts';
import { readTextFile } from '../store/text-file.ts';

/** Also holds a game's own flags, under their names. */
export type Flags = Readonly<Record<string, unknown>>;

export interface LookFlags extends Flags {
  graphics?: Graphics;
  ascii?: boolean;
  calm?: boolean;
  color: boolean;
  mute?: boolean;
  steer?: 'tap' | 'glide';
}

export interface MatchFlags extends Flags {
  seed?: number;
  speed: number;
  gauntlet?: boolean;
}

function inRange(pattern: RegExp, kind: string, low: number, high: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (pattern.test(text.trim()) && value >= low && value <= high) return value;
    throw new InvalidArgumentError(`Give ${kind} from ${low} to ${high}.`);
  };
}

export function wholeNumber(low: number, high: number): (text: string) => number {
  return inRange(/^\d+$/, 'a whole number', low, high);
}

export function anyNumber(low: number, high: number): (text: string) => number {
  return inRange(/^\d*\.?\d+$/, 'a number', low, high);
}

export const parseSeed = wholeNumber(0, MAX_SEED);

export function addSeatFlags(command: Command, game: Game): Command {
  for (const [seat, { id }] of game.rules.seats.entries()) {
    const names = game.controllers[seat].strategies.map(({ name }) => name);
    command.option(`--${id} <controller>`, `who plays ${game.ui.seatTitles[seat]}: ${names.join(', ')}, ...`);
  }
  return command;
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
function flagValue(flags: Flags, option: GameOption): unknown {
  return flags[flagFor(option).attributeName()];
}

export function addRuleFlags(command: Command, game: Game): Command {
  for (const option of game.rules.options) command.addOption(flagFor(option));
  return command;
}

/** The flags of a game's own command, at home and over SSH. */
export function addPlayFlags(command: Command, game: Game): Command {
  addRuleFlags(addSeatFlags(command.aliases(game.ui.aliases).description(game.ui.summary), game), game)
    .option('--seed <n>', 'the same seed gives the same match', parseSeed)
    .option('--speed <x>', 'game speed, 0.25 to 16', anyNumber(0.25, 16), 1);
  if (game.gauntlet)
    command.option('--gauntlet', `play ${game.gauntlet.opponents.length} opponents in turn, with three continues`);
  return addLookFlags(command);
}

/** The `daily` command, at home and over SSH. */
export function dailyCommand(program: Command): Command {
  const command = program.command('daily').description("Today's challenge, the same for everybody");
  return addLookFlags(command.option('--date <YYYY-MM-DD>', 'practise an earlier day', readDate));
}

export function addLookFlags(command: Command): Command {
  return command
    .addOption(new Option('--graphics <look>', 'how games are drawn').choices(GRAPHICS))
    .option('--ascii', 'the same as --graphics ascii')
    .option('--calm', 'no flashing and no particles')
    .option('--no-color', 'draw without colour')
    .option('--mute', 'play no sound')
    .addOption(new Option('--steer <style>', 'how a key press moves a paddle').choices(['tap', 'glide']));
}

/** The settings that flags override, for this run only. */
export function settingsFrom({ graphics, ascii, calm, mute, steer }: LookFlags): Partial<Settings> {
  const look = ascii ? 'ascii' : graphics;
  return { ...(look && choosing(look)), ...(calm && { calm }), ...(mute && { sound: false }), ...(steer && { steer }) };
}

/** Nothing for a bare word that is no file, since that is a mistyped name. */
export function readContent(path: string, { maxBytes, parse }: ContentFormat): Content | undefined {
  if (/^\w*$/.test(path) && !existsSync(path)) return undefined;
  try {
    return parse(readTextFile(path, maxBytes));
  } catch (error) {
    throw new Failure(`Cannot load ${path}: ${messageOf(error)}`);
  }
}

/** Without `load`, no flag can name a file. */
export function optionsFrom(flags: Flags, game: Game, load?: typeof readContent): Options {
  const schema = game.rules.options;
  const typed = schema.filter((option) => flagValue(flags, option) !== undefined);
  const read = (option: GameOption): OptionValue => {
    const value = flagValue(flags, option);
    return option.type === 'word' ? wordOrContent(option, String(value), load) : Number(value);
  };
  const options = defaultOptions(schema, Object.fromEntries(typed.map((option) => [option.name, read(option)])));
  const idle = typed.find((option) => !appliesIn(option, options.mode));
  if (idle) throw new UsageError(`--${idle.name} goes only with --mode ${idle.modes?.join(' or ')}.`);
  return options;
}

/** The game's own flags that differ from their defaults, as words to type again. */
export function ruleWords(flags: Flags, game: Game): string[] {
  return game.rules.options.flatMap((option) => {
    const value = flagValue(flags, option);
    if (value === undefined || value === defaultOf(option, String(flags.mode).toLowerCase())) return [];
    return option.type === 'switch' ? `--${option.name}` : [`--${option.name}`, String(value)];
  });
}

export function seatFrom({ rules }: Game, typed: string): number {
  const ids = rules.seats.map(({ id }) => id);
  if (!ids.includes(typed.toLowerCase())) throw unknownName('seat', typed, ids);
  return ids.indexOf(typed.toLowerCase());
}

/** What was typed for each seat, if anything. */
export function seatNamesFrom(flags: Flags, game: Game): (string | undefined)[] {
  return game.rules.seats.map(({ id }) => flags[id] as string | undefined);
}

export function requestFrom(
  flags: MatchFlags,
  game: Game,
  options: Options,
  playerFor: (name: string, seat: number) => Player,
): MatchRequest {
  const players = seatNamesFrom(flags, game).map((name, seat) =>
    name === undefined ? undefined : playerFor(name, seat),
  );
  const { speed, gauntlet } = flags;
  const changesRules = game.rules.options.some(
    (option) => flagValue(flags, option) !== undefined && options[option.name] !== game.gauntlet?.options[option.name],
  );
  if (
    gauntlet &&
    (changesRules ||
      speed !== 1 ||
      flags.room !== undefined ||
      players.some((player, seat) => player && (seat > 0 || player !== HUMAN)))
  )
    throw new UsageError(
      'The gauntlet is for one person, and sets its own opponents, rules and speed. Leave out the other flags.',
    );
  return { game, players, options, seed: flags.seed ?? anySeed(), speed, gauntlet };
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  arcade ${line}`).join('\n')}`);
}
