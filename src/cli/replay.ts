import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { Failure, UsageError, unknownName } from '../base/errors.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import { titleOf } from '../games/index.ts';
import { endMessage, helloMessage, stateMessage } from '../games/messages.ts';
import { seatFrom } from '../games/players.ts';
import { bySeat } from '../games/report.ts';
import { plainText, table, thousands } from '../gfx/text.ts';
import { recordOf } from '../replay/match-record.ts';
import { openReplay } from '../replay/open.ts';
import type { Replay } from '../replay/replay.ts';
import { LEAD_TICKS } from '../replay/seeking.ts';
import { playedAt, replaysMenu, resultIn } from '../screens/replay/menus.ts';
import { ReplayScreen } from '../screens/replay/viewer.ts';
import { ownCommand } from '../seats/bots/own-command.ts';
import { hasTerminal } from '../terminal/local.ts';
import { withExamples } from './help.ts';
import { localReplays } from './local-files.ts';
import { runLocally } from './local-session.ts';
import { addLookFlags, type LocalFlags } from './look-flags.ts';
import { describeError, drained, print, printJson, write } from './output.ts';
import { saveAsCast } from './replay-cast.ts';
import { isMediaFile, saveAsMedia } from './replay-media.ts';
import { flagsOf } from './subcommands.ts';

interface ReplayFlags extends LocalFlags {
  at?: string;
  until?: string;
  json?: boolean;
  messages?: string;
}

/** Each is played to find its result. */
const MAX_LISTED = 200;

/** `--at` starts a little before an event, and `--until` ends with it. */
function tickFrom(flag: '--at' | '--until', typed: string | undefined, { marks, ticks, game }: Replay): number {
  const text = (typed?.trim() ?? '0').replace(
    /^(\d+):([0-5]\d)$/,
    (_, minutes, seconds) => `${(60 * Number(minutes) + Number(seconds)) * TICKS_PER_SECOND}`,
  );
  const [whole, tick, kind, count = '1'] = /^(\d+)$|^([a-z]+)(?::([1-9]\d*))?$/i.exec(text) ?? [];
  const number = tick ?? count;
  if (!whole)
    throw new UsageError(
      `${flag} takes a time such as 1:30, a tick such as 600, or an event and its number, such as death:2.`,
    );
  if (!kind && Number(number) > ticks)
    throw new UsageError(`${flag} ${typed?.trim()} is too late: this replay has ${ticks} ticks.`);
  if (!kind) return Number(number);
  const kinds = [...new Set<string>(Object.values(game.ui.marks ?? {}))];
  if (!kinds.includes(kind.toLowerCase())) throw unknownName('event', kind, kinds);
  const found = marks.filter((mark) => mark.kind === kind.toLowerCase());
  const mark = found[Number(number) - 1];
  if (!mark) throw new UsageError(`There is no ${kind} ${number}: this replay has ${found.length}.`);
  // One tick more takes in the break that follows it, such as a death.
  return flag === '--at' ? Math.max(0, mark.tick - LEAD_TICKS) : Math.min(ticks, mark.tick + 1);
}

function printResult({ game, header, ending, last }: Replay): void {
  const match = recordOf(game, last, ending ?? { ended: 'cut-short' });
  printJson({ game: game.rules.id, seats: bySeat(game.rules, header.seats), matches: [match] });
}

async function printMessages(replay: Replay, seatId: string, from: number): Promise<void> {
  const { game, ending, last } = replay;
  const seat = seatFrom(game, seatId);
  const position = replay.seek(from);
  const { match } = position;
  print([JSON.stringify(helloMessage(game, match, seat, replay.header.botSeed))]);
  // The message that a bot forfeited on got no answer, and so has no tick.
  const count = replay.ticks + Number(ending?.ended === 'forfeit' && !last.over);
  for (let tick = from; tick < count; ) {
    let lines = '';
    for (; tick < count && lines.length < 60_000; tick++) {
      lines += `${JSON.stringify(stateMessage(game, match, seat))}\n`;
      replay.step(position);
    }
    write(lines);
    await drained();
  }
  const isTold = ending && ending.ended !== 'left' && !ending.forfeits?.[game.rules.seats[seat].id];
  if (isTold) print([JSON.stringify(endMessage(game, last, seat, recordOf(game, last, ending)))]);
}

async function list(flags: ReplayFlags): Promise<void> {
  if (flags.at !== undefined || flags.messages !== undefined)
    throw new UsageError('Name a replay first: a file, or last.');
  const replayStore = localReplays();
  if (hasTerminal() && !flags.json) return runLocally(flags, (session) => replaysMenu(session, replayStore));
  const all = replayStore.list();
  if (flags.json)
    return printJson({ replays: all.map(({ path, game, played, marked }) => ({ path, game, played, marked })) });
  const rows = all.map((one) => [
    playedAt(one),
    titleOf(one.game),
    resultIn(one),
    one.marked ? 'kept' : '',
    plainText(one.path, 600),
  ]);
  print(rows.length > 0 ? table(rows) : ['No replays yet. Play a game!']);
}

/** A run's replays are named by a hash, so this is the way to find one. */
function listFolder(folder: string): void {
  const names = readdirSync(folder).filter((name) => name.endsWith('.replay'));
  if (names.length === 0) throw new Failure(`There is no replay in ${folder}.`);
  const paths = names
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .slice(0, MAX_LISTED)
    .map((name) => join(folder, name));
  print(table(paths.map((path) => [plainText(path, 600), resultIn({ path })])));
  if (names.length > MAX_LISTED) print([`and ${thousands(names.length - MAX_LISTED)} more`]);
}

async function replay(file: string | undefined, flags: ReplayFlags): Promise<void> {
  if (flags.until !== undefined && flags.record === undefined) throw new UsageError('--until goes with --record FILE.');
  if (
    flags.record !== undefined &&
    isMediaFile(flags.record) &&
    (file === undefined || flags.json || flags.messages !== undefined)
  )
    throw new UsageError(
      `A GIF or a page needs a replay, and no --json or --messages: ${ownCommand()} replay last --record match.gif`,
    );
  if (file === undefined) return list(flags);
  if (flags.json && (flags.messages ?? flags.at) !== undefined)
    throw new UsageError('--json gives the result of the whole match. Leave out --messages and --at.');
  const path = file === 'last' ? localReplays().list()[0]?.path : file;
  if (path === undefined)
    throw new Failure('There is no last replay. Play a game first, or give sim --replays FOLDER.');
  const wantsOne = flags.json || (flags.messages ?? flags.at ?? flags.record) !== undefined;
  if (!wantsOne && statSync(path, { throwIfNoEntry: false })?.isDirectory()) return listFolder(path);
  const opened = openReplay(path);
  const tick = tickFrom('--at', flags.at, opened);
  const until = flags.until === undefined ? opened.ticks : tickFrom('--until', flags.until, opened);
  if (flags.until !== undefined && until <= tick)
    throw new UsageError(`--until is tick ${until}, which is not after the start at tick ${tick}.`);
  const clip = { replay: opened, from: tick, until, calm: flags.calm };
  if (!opened.ending)
    process.stderr.write(describeError(new Failure(`${path} is cut short. It plays as far as tick ${opened.ticks}.`)));
  if (flags.json) printResult(opened);
  else if (flags.messages !== undefined) await printMessages(opened, flags.messages, tick);
  else if (flags.record !== undefined && isMediaFile(flags.record)) await saveAsMedia(clip, path, flags.record);
  else if (flags.record !== undefined && (flags.until !== undefined || !hasTerminal()))
    saveAsCast(clip, flags.record, flags);
  else
    await runLocally(
      flags,
      (session) => new ReplayScreen(session, opened, path, tick),
      () => 'To play it without one, add --json.',
    );
}

export function addReplayCommand(program: Command): void {
  const command = program
    .command('replay')
    .description('Watch a match again, step through it, or take it over')
    .argument('[file]', 'a replay, a folder of them, or last; without it, your own')
    .option('--at <when>', 'start at a time, a tick, or just before an event such as death:2')
    .option('--record <file>', 'save it as a .gif, an .html page or a .cast')
    .option('--until <when>', 'end the recording at a time, a tick, or with an event')
    .option('--json', 'play it without a screen, and print its result')
    .option('--messages <seat>', 'print what a bot in that seat was, or would have been, sent');
  addLookFlags(command).action((file) => replay(file, flagsOf(command)));
  withExamples(command, [
    'replay last',
    'replay last --at death:2',
    'replay last --record match.gif',
    'replay match.replay --messages p1',
  ]);
}
