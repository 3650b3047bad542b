import type { Command } from 'commander';
import { shellWord } from '../arena/bots/launch.ts';
import { check } from '../arena/check.ts';
import { entrantFrom } from '../arena/entrants.ts';
import { reasonLines, toPaste, WIDTH } from '../arena/report.ts';
import type { Failure } from '../engine/errors.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { seatFrom } from '../games/players.ts';
import { plainText } from '../gfx/text.ts';
import { addBotFlags, type BotFlags, botLimitsFrom } from './bot-flags.ts';
import { addRuleFlags, optionsFrom, readContent } from './flags.ts';
import { print } from './output.ts';
import { lineUpFrom } from './run-flags.ts';
import { addGameCommands } from './subcommands.ts';

const LABELS = { ok: 'ok', note: 'note', wrong: 'WRONG' };
const INDENT = 7;

async function checkBot(game: Game, typed: string, flags: BotFlags & { seat: string }): Promise<void> {
  const seat = seatFrom(game, flags.seat);
  const entrant = entrantFrom(game, seat, typed);
  const name = plainText(entrant.name, 60);
  if (!entrant.program && !entrant.fault) {
    print([`${name} runs inside the arcade, so it cannot forfeit.`]);
    return;
  }
  let lostLog: Failure | undefined;
  const logFailed = (failure: Failure): void => {
    lostLog ??= failure;
  };
  const lineUp = lineUpFrom({}, game).with(seat, entrant);
  const findings = await check({
    game,
    seat,
    lineUp,
    options: optionsFrom(flags, game, readContent),
    limits: botLimitsFrom(flags),
    logFailed,
  });
  if (lostLog) throw lostLog;
  const failed = findings.some(({ level }) => level === 'wrong');
  const passed = findings.every(({ level }) => level === 'ok')
    ? 'It is ready to hand in.'
    : 'It did not forfeit, but mind the notes.';
  const verdict = failed ? 'Mend that before you hand it in.' : passed;
  const lines = findings.flatMap(({ level, text }) =>
    reasonLines(text, WIDTH - INDENT).map((line, row) => (row === 0 ? LABELS[level] : '').padEnd(INDENT) + line),
  );
  const { id } = game.rules.seats[seat];
  const started = entrant.digest
    ? [`It is started with: ${plainText(entrant.controller.slice('exec:'.length), 300)}`]
    : [];
  const next = failed ? [] : [`To measure it: ${toPaste('arcade sim')} ${game.rules.id} --${id} ${shellWord(typed)}`];
  print([`${game.ui.title}: ${name} as ${id}`, ...started, '', ...lines, '', verdict, ...next]);
  if (failed) process.exitCode = 1;
}

export function addCheckCommand(program: Command): void {
  const parent = program.command('check').description('Try a bot for a few seconds, and say what is wrong or slow');
  addGameCommands(parent, GAMES, (command, game) => {
    const { id, seats } = game.rules;
    command
      .argument('<bot>', 'exec:COMMAND, or the file or folder that you will hand in')
      .option('--seat <seat>', `its seat: ${seats.map((seat) => seat.id).join(', ')}`, seats[0].id);
    addBotFlags(addRuleFlags(command, game)).action((typed, flags) => checkBot(game, typed, flags));
    return [`check ${id} bot.py`, `check ${id} "exec:python3 bot.py"`];
  });
}
