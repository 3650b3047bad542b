import type { Command } from 'commander';
import { type Option, wordsOf } from '../engine/options.ts';
import type { Rules } from '../engine/rules.ts';
import type { Game, Ui } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { HUMAN } from '../games/players.ts';
import { table } from '../gfx/text.ts';
import { withExamples } from './help.ts';
import { print, printJson } from './output.ts';

const OWN_CONTROLLERS =
  'Any seat also takes your own bot, as its file or as exec:COMMAND.\nA game that can be trained takes model:FILE.';

interface Entry {
  name: string;
  summary: string;
}

interface Listing extends Pick<Ui, 'aliases' | 'title' | 'summary'>, Pick<Rules, 'id' | 'kind'> {
  options: object[];
  modes: readonly string[];
  mazes?: readonly string[];
  seats: { id: string; title: string; controllers: Entry[] }[];
}

/** Scripts know a default as `usual`. */
function optionListing(option: Option): object {
  const { name, summary, type } = option;
  const choices = type === 'word' && { words: option.words, takesFile: option.content !== undefined };
  return { name, summary, usual: option.default, ...(type === 'number' && { range: option.range }), type, ...choices };
}

function listingOf({ rules, controllers, ui: { aliases, title, summary, seatTitles } }: Game): Listing {
  const human = { name: HUMAN, summary: 'You, at the keyboard' };
  return {
    id: rules.id,
    aliases,
    title,
    summary,
    kind: rules.kind,
    options: rules.options.map(optionListing),
    modes: wordsOf(rules.options, 'mode') ?? ['classic'],
    mazes: wordsOf(rules.options, 'maze'),
    seats: rules.seats.map(({ id }, seat) => ({
      id,
      title: seatTitles[seat],
      controllers: [human, ...controllers[seat].strategies.map(({ name, summary }) => ({ name, summary }))],
    })),
  };
}

function linesOf({ id, title, summary, modes, mazes, seats }: Listing): string[] {
  // Seats that offer the same controllers share one list.
  const flagsByList = new Map<string, string[]>();
  for (const seat of seats) {
    const list = table(seat.controllers.map(({ name, summary }) => [`    ${name.padEnd(10)}`, summary])).join('\n');
    flagsByList.set(list, [...(flagsByList.get(list) ?? []), `--${seat.id} (${seat.title})`]);
  }
  return [
    `${id}: ${title}. ${summary}`,
    `  --mode ${modes.join(', ')}`,
    ...(mazes ? [`  --maze ${mazes.join(', ')}, or a file`] : []),
    ...[...flagsByList].flatMap(([list, flags]) => [`  ${flags.join(', ')}`, list]),
  ];
}

export function addListCommand(program: Command): void {
  const command = program
    .command('list')
    .description('The games, their seats and their controllers')
    .option('--json', 'print JSON')
    .action(({ json }) => {
      const games = GAMES.map(listingOf);
      if (json) printJson({ games });
      else print([...games.flatMap((game) => [...linesOf(game), '']), OWN_CONTROLLERS]);
    });
  withExamples(command, ['list', 'list --json']);
}
