import type { Command } from 'commander';
import { check } from '../arena/check.ts';
import { failureLines, WIDTH } from '../arena/report.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { seatFrom } from '../games/players.ts';
import { plainText, wrap } from '../gfx/text.ts';
import { ownCommand } from '../seats/bots/own-command.ts';
import { shellWord } from '../seats/bots/quoting.ts';
import { type Entrant, isBuiltIn } from '../seats/entrant.ts';
import { entrantFrom } from '../seats/entrants.ts';
import { addBotFlags, type BotFlags, botWords } from './bot-flags.ts';
import { type ReadyBots, readyBots, submissionsFrom } from './bots.ts';
import { addRuleFlags, optionsFrom, readContent } from './flags.ts';
import { print } from './output.ts';
import { lineUpFrom } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

const LABELS = { ok: 'ok', note: 'note', wrong: 'WRONG' };
const INDENT = 7;
const SEED = 1;

interface CheckFlags extends BotFlags {
  seat: string;
  against?: string;
}

/** Which file ran, and how confined it was. */
function howItRan({ file, program }: Entrant, { limits, noSandbox }: ReadyBots): string[] {
  const started = file ? [`It runs ${plainText(file, 300)}, in a copy of the files that you would hand in.`] : [];
  if (!program) return started;
  if (limits.wrapper) return [...started, 'It had your --bot-wrapper in place of the sandbox.'];
  if (limits.sandbox && program.copy) return [...started, 'It had the sandbox in which it will be graded.'];
  const why = noSandbox ? `: ${noSandbox.cause}` : program.copy ? '' : ', since it is a command and not a file';
  return [...started, `It had no sandbox${why}. A grader's will have no network, and limit its memory and disk.`];
}

async function checkBot(game: Game, typed: string, flags: CheckFlags): Promise<void> {
  const seat = seatFrom(game, flags.seat);
  const submissions = await submissionsFrom(flags);
  const named = entrantFrom(game, seat, typed, submissions);
  const name = plainText(named.name, 60);
  if (isBuiltIn(named) || named.weights) {
    print([`${name} runs inside the arcade, so it cannot forfeit.`]);
    return;
  }
  const options = optionsFrom(flags, game, readContent);
  const others = lineUpFrom(
    Object.fromEntries(game.rules.seats.map(({ id }) => [id, flags.against])),
    game,
    submissions,
  );
  const bots = await readyBots(others.with(seat, named), flags, { isCheck: true });
  const { entrants: lineUp, limits } = bots;
  const findings = await check({ game, seat, lineUp, options, limits, seed: SEED, botSeed: flags.botSeed });
  const failed = findings.some(({ level }) => level === 'wrong');
  const passed = findings.every(({ level }) => level === 'ok')
    ? 'It is ready to hand in.'
    : 'It did not forfeit, but mind the notes.';
  const verdict = failed ? 'Mend that before you hand it in.' : passed;
  const lines = findings.flatMap(({ level, text, stderr }) =>
    failureLines({ cause: text, stderr }, WIDTH - INDENT).map(
      (line, row) => (row === 0 ? LABELS[level] : '').padEnd(INDENT) + line,
    ),
  );
  const { id } = game.rules.seats[seat];
  const words = [`--${id}`, typed, ...(flags.entrants === undefined ? [] : botWords(flags))].map((word) =>
    shellWord(word),
  );
  const next = failed ? [] : [`To measure it: ${ownCommand()} sim ${game.rules.id} ${words.join(' ')}`];
  const about = howItRan(lineUp[seat], bots).flatMap((line) => wrap(line, WIDTH));
  print([`${game.ui.title}: ${name} as ${id}`, ...about, '', ...lines, '', verdict, ...next]);
  if (failed) process.exitCode = 1;
}

export function addCheckCommand(program: Command): void {
  const parent = program.command('check').description('Try a bot for a few seconds, and say what is wrong or slow');
  addGameCommands(parent, GAMES, (command, game) => {
    const { id, seats, kind } = game.rules;
    command
      .argument('<bot>', 'exec:COMMAND, or the file or folder that you will hand in')
      .option('--seat <seat>', `its seat: ${seats.map((seat) => seat.id).join(', ')}`, seats[0].id);
    if (kind === 'duel') command.option('--against <controller>', 'its opponent');
    addBotFlags(addRuleFlags(command, game)).action((typed, flags) => checkBot(game, typed, flags));
    return [`check ${id} bot.py`, `check ${id} "exec:python3 bot.py"`];
  });
}
