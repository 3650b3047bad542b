import type { Command } from 'commander';
import { checkSound } from '../audio/check.ts';
import { messageOf } from '../engine/errors.ts';
import type { Look } from '../gfx/color.ts';
import { TRUE_COLOR } from '../gfx/color.ts';
import { plainText, table } from '../gfx/text.ts';
import { DoctorScreen, type Finding } from '../screens/doctor.ts';
import { hasTerminal } from '../terminal/local.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { addLookFlags, type LookFlags, withExamples } from './flags.ts';
import { localLook, localScores, localSettings, runLocally } from './local-session.ts';
import { print } from './output.ts';
import { flagsOf } from './subcommands.ts';

const COLORS = {
  [TRUE_COLOR]: '16 million',
  256: '256',
  8: '8; set TERM=xterm-256color if this terminal has more',
  0: 'off',
};
const KEYBOARDS = {
  kitty: 'true press and release (kitty keyboard protocol)',
  win32: 'true press and release (win32-input-mode)',
  plain: 'no key release seen, so paddles use --steer tap or glide',
};

function findings({ ascii, colors }: Look, terminal?: Terminal): Finding[] {
  const name = `TERM=${plainText(process.env.TERM ?? '', 40)}`;
  const known: Finding[] = [
    [
      'Terminal',
      terminal ? `${name}, ${terminal.size.width}x${terminal.size.height}` : `none (${name}); sim still works`,
    ],
    ['Colours', COLORS[colors]],
    ['Glyphs', ascii ? 'ASCII; a UTF-8 locale gives smoother play' : 'Unicode'],
  ];
  if (!terminal) return known;
  return [
    ...known,
    ['Keyboard', KEYBOARDS[terminal.keyboard ?? 'plain']],
    ['Slow links', terminal.answersQueries ? 'frames are dropped as soon as the link lags' : 'lag may build up'],
  ];
}

function fileFinding(subject: string, file: { path: string; read(): unknown }): Finding {
  try {
    file.read();
    return [subject, plainText(file.path, 300)];
  } catch (error) {
    return [subject, plainText(messageOf(error), 600)];
  }
}

async function doctor(flags: LookFlags): Promise<void> {
  let terminal: Terminal | undefined;
  let sound = flags.mute ? 'not tried, because of --mute' : 'trying a test sound';
  const files = [fileFinding('Settings', localSettings()), fileFinding('Scores', localScores())];
  const all = (): Finding[] => [...findings(terminal?.look ?? localLook(flags), terminal), ['Sound', sound], ...files];
  const soundChecked =
    flags.mute ||
    checkSound().then((verdict) => {
      sound = verdict;
      terminal?.redraw();
    });
  if (hasTerminal()) {
    await runLocally(flags, (session) => {
      terminal = session.terminal;
      return new DoctorScreen(all);
    });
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
