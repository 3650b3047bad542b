// Help pages. The command's own and each game's fit 80x24, since the flags that many commands share are only named there.

import { type Command, Help } from 'commander';
import { ownCommand } from '../seats/bots/own-command.ts';

/** The headings of those shared flags. */
export const SHARED = { looks: 'Looks and sound:', bots: 'Outside bots:', grading: 'Submissions:' } as const;

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', () => {
    const arcade = ownCommand();
    return `\nExamples:\n${examples.map((line) => `  ${arcade} ${line}`).join('\n')}`;
  });
}

/** `--help` only names the shared flags that a player may want, and `help COMMAND` explains them. */
export function withShortHelp(command: Command): Command {
  return command.configureHelp({
    formatHelp: (_, helper) => {
      if (command.parent?.args[0] === 'help') return Help.prototype.formatHelp.call(helper, command, helper);
      const width = helper.helpWidth ?? 80;
      const flags = command.options.filter(({ helpGroupHeading }) => !helpGroupHeading);
      const indent = Math.max(...flags.map((flag) => helper.optionTerm(flag).length));
      const shared = command.options.flatMap(({ helpGroupHeading: group, long }) =>
        group && group !== SHARED.grading ? [long] : [],
      );
      return [
        `Usage: ${helper.commandUsage(command)}`,
        command.description(),
        '',
        ...flags.map((flag) =>
          helper.formatItem(helper.optionTerm(flag), indent, helper.optionDescription(flag), helper),
        ),
        '',
        helper.boxWrap(`"help ${command.name()}" also explains: ${shared.join(' ')}`, width),
        '',
      ].join('\n');
    },
  });
}

/** The first page: a line for each command, under the heading of its group. Call it after the commands are added. */
export function withOverview(program: Command): Command {
  return program.configureHelp({
    formatHelp: (_, helper) => {
      const commands = helper.visibleCommands(program).filter((command) => command.name() !== 'help');
      const indent = Math.max(...commands.map((command) => command.name().length));
      const lines = commands.flatMap((command, at) => [
        ...(command.helpGroup() === commands[at - 1]?.helpGroup() ? [] : [command.helpGroup() || 'Commands:']),
        helper.formatItem(command.name(), indent, command.description(), helper),
      ]);
      const flags = `Flags: ${program.options.map(({ long }) => long).join(' ')}`;
      const usage = `Usage: ${helper.commandUsage(program)}   With no command, it opens the menu.`;
      return [usage, '', ...lines, '', helper.boxWrap(flags, helper.helpWidth ?? 80), ''].join('\n');
    },
  });
}
