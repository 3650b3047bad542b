import type { Command, OptionValues } from 'commander';
import { UsageError, unknownName } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import { withExamples } from './flags.ts';

/** Gives a missing or mistyped subcommand a short error, in place of commander's whole help page. */
export function requireSubcommand(parent: Command, what: string, bare?: () => void | Promise<void>): Command {
  return parent
    .allowExcessArguments()
    .allowUnknownOption()
    .usage(`${bare ? `[${what}]` : `<${what}>`} [options]`)
    .action(() => {
      const names = parent.commands.map((command) => command.name());
      const [typed] = parent.args;
      if (typed === undefined && bare) return bare();
      if (typed !== undefined && !typed.startsWith('-')) throw unknownName(what, typed, names);
      if (typed !== undefined && bare)
        throw unknownName(
          'option',
          typed,
          parent.options.flatMap(({ long }) => long ?? []),
        );
      throw new UsageError(`Name a ${what} first: ${names.join(', ')}.`);
    });
}

/** Flags given before a subcommand count for it too. */
export function flagsOf<T extends OptionValues>(command: Command): T {
  const flags = command.opts();
  for (const [name, value] of Object.entries(command.parent?.opts() ?? {})) {
    if (command.parent?.getOptionValueSource(name) === 'cli') flags[name] = value;
  }
  return flags as T;
}

/** Makes commander throw its complaints as UsageErrors. Set this before adding subcommands. */
export function withUsageErrors(program: Command): Command {
  return program
    .enablePositionalOptions()
    .configureOutput({ outputError: () => {} })
    .exitOverride((error) => {
      if (error.exitCode === 0) throw error;
      const message = error.message.replace(/^error: /, '');
      throw new UsageError(message.includes('\n') ? message : `${message}\nAdd --help for the flags and examples.`);
    });
}

/** One subcommand for each game. `define` fills it in, and returns examples of its use. */
export function addGameCommands(
  parent: Command,
  games: readonly Game[],
  define: (command: Command, game: Game) => string[],
): void {
  const firstExamples = games.map((game) => {
    const command = parent.command(game.id).aliases(game.aliases).description(game.summary);
    const examples = define(command, game);
    withExamples(command, examples);
    return examples[0];
  });
  withExamples(requireSubcommand(parent, 'game'), firstExamples);
}
