import type { Command, CommanderError, OptionValues } from 'commander';
import { UsageError } from '../base/errors.ts';
import type { Game } from '../games/game.ts';
import { withExamples } from './help.ts';

const SEE_HELP = 'Add --help for the flags and examples.';
const USE_QUOTES = 'Put quotes round a value that has spaces in it.';

function complaintOf(error: CommanderError, usual: string, forExcess = USE_QUOTES): Error {
  if (error.exitCode === 0) return error;
  const wayOut = error.code === 'commander.excessArguments' ? forExcess : usual;
  return new UsageError(`${error.message.replace(/^error: /, '').replace('\n', ' ')}\n${wayOut}`);
}

/** Gives a missing or mistyped subcommand a short error, in place of commander's whole help page. Call it last. */
export function requireSubcommand(parent: Command, what: string, bare?: () => void | Promise<void>): Command {
  const names = parent
    .createHelp()
    .visibleCommands(parent)
    .map((command) => command.name())
    .filter((name) => name !== 'help')
    .join(', ');
  return parent
    .allowExcessArguments()
    .passThroughOptions()
    .usage(`${bare ? `[${what}]` : `<${what}>`} [options]`)
    .exitOverride((error) => {
      error.message = error.message.replace(/unknown command '(.*)'/s, `There is no ${what} "$1".`);
      throw complaintOf(error, bare && error.code !== 'commander.unknownCommand' ? SEE_HELP : `Choose from: ${names}.`);
    })
    .action(() => {
      // Commander suggests a name by itself only for a command that has no action.
      if (parent.args.length > 0) (parent as Command & { unknownCommand(): never }).unknownCommand();
      if (!bare) throw new UsageError(`Name a ${what} first: ${names}.`);
      return bare();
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
      throw complaintOf(error, SEE_HELP);
    });
}

/** `advice` goes with the complaint about a word that follows no flag. */
export function withAdviceOnExcess(command: Command, advice: string): Command {
  return command.exitOverride((error) => {
    throw complaintOf(error, SEE_HELP, `${advice} ${USE_QUOTES}`);
  });
}

/** One subcommand for each game. `define` fills it in, and returns examples of its use. */
export function addGameCommands(
  parent: Command,
  games: readonly Game[],
  define: (command: Command, game: Game) => string[],
): void {
  const firstExamples = games.map((game) => {
    const command = parent.command(game.rules.id).aliases(game.ui.aliases).description(game.ui.summary);
    const examples = define(command, game);
    withExamples(command, examples);
    return examples[0];
  });
  withExamples(requireSubcommand(parent, 'game'), firstExamples);
}
