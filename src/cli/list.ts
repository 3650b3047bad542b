import type { Command } from 'commander';
import { type Game, HUMAN } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { table } from '../gfx/text.ts';
import { withExamples } from './flags.ts';
import { print, printJson } from './output.ts';

const OWN_CONTROLLERS = 'Any seat also takes exec:COMMAND, your own bot; a game that can be trained takes model:FILE.';

interface Entry {
  name: string;
  summary: string;
}

interface Listing extends Pick<Game, 'id' | 'aliases' | 'title' | 'summary' | 'options'> {
  seats: { id: string; title: string; controllers: Entry[] }[];
}

function listingOf({ id, aliases, title, summary, options, seats }: Game): Listing {
  const human = { name: HUMAN, summary: 'You, at the keyboard' };
  return {
    ...{ id, aliases, title, summary, options },
    seats: seats.map((seat) => ({
      id: seat.id,
      title: seat.title,
      controllers: [human, ...seat.strategies.map(({ name, summary }) => ({ name, summary }))],
    })),
  };
}

function linesOf({ id, title, summary, seats }: Listing): string[] {
  // Seats that offer the same controllers share one list.
  const flagsByList = new Map<string, string[]>();
  for (const seat of seats) {
    const list = table(seat.controllers.map(({ name, summary }) => [`    ${name.padEnd(10)}`, summary])).join('\n');
    flagsByList.set(list, [...(flagsByList.get(list) ?? []), `--${seat.id} (${seat.title})`]);
  }
  return [
    `${id}: ${title}. ${summary}`,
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
