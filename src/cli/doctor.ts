import type { Command } from 'commander';
import { checkSound } from '../audio/check.ts';
import { messageOf, orElse } from '../base/errors.ts';
import { TRUE_COLOR } from '../gfx/color.ts';
import { plainText, table } from '../gfx/text.ts';
import { packageFile } from '../paths.ts';
import { DoctorScreen, type Finding } from '../screens/doctor.ts';
import { obstacleTo } from '../screens/graphics.ts';
import { readSettings, type Settings } from '../store/settings.ts';
import { type Machine, mayBeWindowsConsole, releaseAdvice } from '../terminal/advice.ts';
import { hasTerminal } from '../terminal/local.ts';
import { asciiReason } from '../terminal/look.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { withExamples } from './help.ts';
import { localScores, localSettings } from './local-files.ts';
import { localLook, runLocally } from './local-session.ts';
import { addLookFlags, type LookFlags } from './look-flags.ts';
import { print } from './output.ts';
import { flagsOf } from './subcommands.ts';

/** A terminal that has said nothing for this long is taken not to answer. A later answer still counts. */
const ANSWER_WAIT_MS = 2000;
const MACHINE: Machine = { env: process.env, platform: process.platform, node: process.versions.node };
const COLORS = {
  [TRUE_COLOR]: '16 million',
  256: '256',
  8: '8; set TERM=xterm-256color if this terminal has more',
};
const KEYBOARDS = {
  kitty: 'true press and release (kitty keyboard protocol)',
  win32: 'true press and release (win32-input-mode)',
};

/** The check on screen, and how far it has got. */
interface Check {
  terminal: Terminal;
  screen: DoctorScreen;
  waitedEnough: boolean;
  left: boolean;
}

function terminalVerdict(terminal: Terminal | undefined): string {
  const name = `TERM=${plainText(process.env.TERM ?? '', 40)}`;
  if (process.env.TERM === 'dumb') return `${name}, which cannot show a game; sim still works`;
  if (!terminal) {
    const stream = process.stdout.isTTY ? 'input' : 'output';
    return `${name}; not checked, because the ${stream} is not a terminal; sim still works`;
  }
  const [used, whole] = [`${terminal.size.width}x${terminal.size.height}`, process.stdout.getWindowSize().join('x')];
  return used === whole ? `${name}, ${used}` : `${name}, says ${whole}; games use ${used}`;
}

function colorVerdict(flags: LookFlags): string {
  const { colors } = localLook(flags);
  if (colors) return COLORS[colors];
  if (!flags.color) return 'off, because of --no-color';
  return `off, because of ${process.env.NO_COLOR ? 'NO_COLOR' : 'TERM'}`;
}

function glyphVerdict(flags: LookFlags, stored: Partial<Settings>): string {
  const own = localLook(flags);
  if (own.ascii) return `ASCII, because ${asciiReason(own)}`;
  if (flags.ascii || flags.graphics === 'ascii') return `ASCII, because of ${flags.ascii ? '--ascii' : '--graphics'}`;
  return !flags.graphics && stored.graphics === 'ascii' ? 'ASCII, because of your settings' : 'Unicode';
}

/** What to say while an answer may still come. The keyboard query goes first, so one status answer settles both. */
function unsettled({ terminal, waitedEnough, left }: Check, isAnswered = terminal.answersQueries): string | undefined {
  if (isAnswered || waitedEnough) return undefined;
  return left ? 'not known: you left before an answer came' : 'asking the terminal';
}

function keyboardVerdict(check: Check): string {
  if (check.terminal.keyboard) return KEYBOARDS[check.terminal.keyboard];
  if (mayBeWindowsConsole(MACHINE) && !check.screen.sawKey) return 'not known until a key is pressed';
  return unsettled(check) ?? 'no key release seen, so paddles use --steer tap or glide';
}

function pixelVerdict(check: Check, flags: LookFlags): string {
  const obstacle = obstacleTo('pixels', check.terminal, localLook(flags));
  if (!obstacle) return 'yes: press G in a game, or add --graphics pixels';
  return unsettled(check, !check.terminal.probe.asking) ?? `no: ${obstacle}`;
}

function inputFindings(check: Check | undefined): Finding[] {
  const advice = check?.terminal.keyboard ? undefined : releaseAdvice(MACHINE);
  const notes: Finding[] = advice ? [['Note', advice]] : [];
  if (!check) return notes;
  const links = check.terminal.answersQueries
    ? 'frames are dropped as soon as the link lags'
    : (unsettled(check) ?? 'no answer to a status query, so lag may build up');
  return [['Keyboard', keyboardVerdict(check)], ...notes, ['Slow links', links]];
}

function storedSettings(): Partial<Settings> {
  // The line for the file says why.
  return orElse(() => readSettings(localSettings()), {});
}

function fileFinding(subject: string, file: { path: string; read(): unknown; checkWritable(): void }): Finding {
  try {
    file.checkWritable();
    file.read();
    return [subject, plainText(file.path, 300)];
  } catch (error) {
    return [subject, plainText(messageOf(error), 600)];
  }
}

async function doctor(flags: LookFlags): Promise<void> {
  let check: Check | undefined;
  let sound = flags.mute ? 'not tried, because of --mute' : 'trying a test sound';
  const stored = storedSettings();
  const muted = stored.sound === false ? '; sound is off in your settings, so games are silent' : '';
  const files = [fileFinding('Settings', localSettings()), fileFinding('Scores', localScores())];
  const all = (): Finding[] => [
    ['Terminal', terminalVerdict(check?.terminal)],
    ['Colours', colorVerdict(flags)],
    ['Glyphs', glyphVerdict(flags, stored)],
    ...(check ? [['Pixels', pixelVerdict(check, flags)] as const] : []),
    ...inputFindings(check),
    ['Sound', sound + muted],
    ...files,
    ['Manual', plainText(packageFile('docs'), 300)],
  ];
  const soundChecked =
    flags.mute ||
    checkSound().then((verdict) => {
      sound = verdict;
      check?.terminal.redraw();
    });
  if (hasTerminal()) {
    await runLocally(flags, ({ terminal }) => {
      const begun = { terminal, screen: new DoctorScreen(all), waitedEnough: false, left: false };
      check = begun;
      setTimeout(() => {
        begun.waitedEnough = !begun.left;
        terminal.redraw();
      }, ANSWER_WAIT_MS).unref();
      return begun.screen;
    });
    if (check) check.left = true;
  }
  await soundChecked;
  print(table(all()));
}

export function addDoctorCommand(program: Command): void {
  const command = program.command('doctor').description('What this terminal can do, with a live check');
  withExamples(
    addLookFlags(command).action(() => doctor(flagsOf(command))),
    ['doctor', 'doctor | cat'],
  );
}
