// Flags that several commands share, and their values as the rest of the arcade wants them.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_SEED } from '../engine/random.ts';
import type { Options } from '../engine/rules.ts';
import type { Game, Player } from '../games/game.ts';
import { anySeed } from '../room/room.ts';
import type { MatchRequest } from '../screens/join.ts';
import type { Settings } from '../store/settings.ts';

/** Also holds a game's own flags, under their names. */
export type Flags = Readonly<Record<string, unknown>>;

export interface LookFlags extends Flags {
  ascii?: boolean;
  color: boolean;
  mute?: boolean;
  steer?: 'tap' | 'glide';
}

export interface MatchFlags extends Flags {
  seed?: number;
  speed: number;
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

export const parseSeed = wholeNumber(0, MAX_SEED);

export function addSeatFlags(command: Command, game: Game): Command {
  for (const { id, title, strategies } of game.seats) {
    command.option(`--${id} <controller>`, `who plays ${title}: ${strategies.map(({ name }) => name).join(', ')}, ...`);
  }
  return command;
}

export function addRuleFlags(command: Command, game: Game): Command {
  for (const { name, summary, usual, range } of game.options) {
    if (range) command.option(`--${name} <n>`, summary, wholeNumber(...range), usual);
    else command.option(`--${name}`, summary);
  }
  return command;
}

/** The flags of a game's own command, at home and over SSH. */
export function addPlayFlags(command: Command, game: Game): Command {
  addRuleFlags(addSeatFlags(command.aliases(game.aliases).description(game.summary), game), game)
    .option('--seed <n>', 'the same seed gives the same match', parseSeed)
    .option('--speed <x>', 'game speed, 0.25 to 16', inRange(/^\d*\.?\d+$/, 'a number', 0.25, 16), 1);
  return addLookFlags(command);
}

export function addLookFlags(command: Command): Command {
  return command
    .option('--ascii', 'draw in plain ASCII')
    .option('--no-color', 'draw without colour')
    .option('--mute', 'play no sound')
    .addOption(new Option('--steer <style>', 'how a key press moves a paddle').choices(['tap', 'glide']));
}

/** The settings that flags override, for this run only. */
export function settingsFrom({ ascii, mute, steer }: LookFlags): Partial<Settings> {
  return { ...(ascii && { ascii }), ...(mute && { sound: false }), ...(steer && { steer }) };
}

export function optionsFrom(flags: Flags, game: Game): Options {
  return Object.fromEntries(game.options.map(({ name, usual }) => [name, Number(flags[name] ?? usual)]));
}

/** What was typed for each seat, if anything. */
export function seatNamesFrom(flags: Flags, game: Game): (string | undefined)[] {
  return game.seats.map(({ id }) => flags[id] as string | undefined);
}

export function requestFrom(
  flags: MatchFlags,
  game: Game,
  playerFor: (name: string, seat: number) => Player,
): MatchRequest {
  const players = seatNamesFrom(flags, game).map((name, seat) =>
    name === undefined ? undefined : playerFor(name, seat),
  );
  return { game, players, options: optionsFrom(flags, game), seed: flags.seed ?? anySeed(), speed: flags.speed };
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  arcade ${line}`).join('\n')}`);
}
