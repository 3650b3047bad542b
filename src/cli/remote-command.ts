// The command line of an SSH visitor. It is an allow-list: what is not defined here does not exist for them.

import { Command, CommanderError, Option } from 'commander';
import { UsageError, unknownName } from '../base/errors.ts';
import type { Strategy } from '../engine/controller.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { builtInPlayer, HUMAN, type Player, playerName } from '../games/players.ts';
import { plainText } from '../gfx/text.ts';
import { ROUNDS } from '../rooms/party/rounds.ts';
import { type RemoteRequest, roomSetup, type ServerSetup } from '../server/context.ts';
import { MAX_COMMAND, MAX_ROOM_NAME, MAX_SPEED } from '../server/limits.ts';
import { utcToday } from '../store/dates.ts';
import { optionsFrom } from './flags.ts';
import { withOverview } from './help.ts';
import { addLookFlags, type LookFlags, settingsFrom } from './look-flags.ts';
import { addPlayFlags, dailyCommand, type MatchFlags, requestFrom } from './play-flags.ts';
import { flagsOf, requireSubcommand, withUsageErrors } from './subcommands.ts';

interface RemoteFlags extends LookFlags, MatchFlags {
  room?: string;
  watch?: boolean;
}

const WORD = /"([^"]*)"|'([^']*)'|\S+/g;
const ROOM_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u;

function lookFrom(flags: LookFlags): RemoteRequest {
  return { settings: settingsFrom(flags), color: flags.color };
}

function roomName(typed: string): string {
  // A name that had to be cut ends in dots, and is refused.
  const name = plainText(typed, MAX_ROOM_NAME);
  if (!ROOM_NAME.test(name)) throw new UsageError(`A room's name is 1 to ${MAX_ROOM_NAME} letters, digits, - or _.`);
  return name.toLowerCase();
}

function partyRequest(flags: LookFlags & Pick<RemoteFlags, 'room' | 'watch'> & { round?: string }): RemoteRequest {
  const { room, watch, round } = flags;
  const rounds = ROUNDS.filter(({ name }) => round === undefined || name === round);
  if (room === undefined) return { ...lookFrom(flags), party: { rounds, watch } };
  return { ...lookFrom(flags), room: { name: roomName(room), setup: roomSetup(GAMES[0]), rounds, watch } };
}

/** A bot of one file may be named without its ending. */
function playerNamed(game: Game, seat: number, typed: string, bots: readonly Strategy[]): Player {
  if (bots.length === 0) return builtInPlayer(game, seat, typed);
  const all: Player[] = [HUMAN, ...game.controllers[seat].strategies, ...bots];
  const names = all.map((player) => playerName(player).toLowerCase());
  const at = [names, names.map((name) => name.replace(/\.\w+$/, ''))]
    .map((list) => list.indexOf(typed.toLowerCase()))
    .find((place) => place >= 0);
  if (at === undefined) throw unknownName('player', typed, all.map(playerName));
  return all[at];
}

function requestFor(game: Game, flags: RemoteFlags, bots: ServerSetup['bots']): RemoteRequest {
  if (flags.speed > MAX_SPEED) throw new UsageError(`On this server --speed goes up to ${MAX_SPEED}.`);
  const match = requestFrom(flags, game, optionsFrom(flags, game), (name, seat) => {
    if (/^(exec|model):/i.test(name))
      throw new UsageError('Bots and models are not allowed over SSH. Use a built-in controller.');
    return playerNamed(game, seat, name, bots?.(game, seat) ?? []);
  });
  if (flags.watch && flags.room === undefined) throw new UsageError('--watch needs a room: add --room NAME.');
  if (flags.room === undefined) return { ...lookFrom(flags), match };
  const setup = { ...match, players: match.players.map((player) => player ?? HUMAN) };
  return { ...lookFrom(flags), room: { name: roomName(flags.room), setup, watch: flags.watch } };
}

export function readRemoteCommand(line: string, bots?: ServerSetup['bots']): RemoteRequest | string {
  if (line.length > MAX_COMMAND) throw new UsageError(`A command may have at most ${MAX_COMMAND} characters.`);
  const words = [...line.matchAll(WORD)].map(([word, double, single]) => double ?? single ?? word);
  if (/^--(room|watch)\b/.test(words[0] ?? ''))
    throw new UsageError(`Name a game first, as in: ${GAMES[0].rules.id} --room den`);
  let answer: RemoteRequest | string = '';
  const say = (text: string): void => {
    answer += text;
  };
  const program = withUsageErrors(new Command('ssh -t NAME@HOST')).configureOutput({ writeOut: say, writeErr: say });
  for (const game of GAMES) {
    const command = addPlayFlags(program.command(game.rules.id), game, bots?.(game, 0).map(({ name }) => name) ?? []);
    command
      .option('--room <name>', 'play with whoever else names this room')
      .option('--watch', 'take no seat in the room')
      .action(() => {
        answer = requestFor(game, flagsOf(command), bots);
      });
  }
  const party = addLookFlags(
    program
      .command('party')
      .description('Three rounds for two to five people')
      .option('--room <name>', 'only with whoever else names this room')
      .addOption(new Option('--round <name>', 'play just one').choices(ROUNDS.map(({ name }) => name)))
      .option('--watch', 'take no part'),
  ).action(() => {
    answer = partyRequest(flagsOf(party));
  });
  program
    .command('replay')
    .description("Send a rated match's replay, to save as a file")
    .argument('<id>', 'as `ladder --json` gives it')
    .action((replay: string) => {
      answer = { ...lookFrom(program.opts()), replay };
    });
  const daily = dailyCommand(program).action(() => {
    answer = { ...lookFrom(flagsOf(daily)), daily: daily.opts().date ?? utcToday() };
  });
  const ladder = program.command('ladder').description('The standings, on a server that keeps them');
  ladder.option('--json', 'print JSON').action(({ json }) => {
    answer = { ...lookFrom(program.opts()), ladder: json ? 'json' : 'text' };
  });
  requireSubcommand(withOverview(addLookFlags(program)).helpCommand(true), 'game', () => {
    answer = lookFrom(program.opts());
  });
  try {
    program.parse(words[0] === 'arcade' ? words.slice(1) : words, { from: 'user' });
  } catch (error) {
    // Commander throws after --help too.
    if (!(error instanceof CommanderError)) throw error;
  }
  return answer;
}
