import type { Command } from 'commander';
import type { Look } from '../gfx/color.ts';
import { plainText, table } from '../gfx/text.ts';
import { DoctorScreen, type Finding } from '../screens/doctor.ts';
import { hasTerminal } from '../terminal/local.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { addLookFlags, type LookFlags, withExamples } from './flags.ts';
import { localLook, runLocally } from './local-session.ts';
import { print } from './output.ts';

const COLORS = { 256: '256', 8: '8; set TERM=xterm-256color if this terminal has more', 0: 'off' };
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

async function doctor(flags: LookFlags): Promise<void> {
  const look = localLook(flags);
  let terminal: Terminal | undefined;
  if (hasTerminal()) {
    await runLocally(
      flags,
      (session) => {
        terminal = session.terminal;
        return new DoctorScreen(() => findings(look, terminal));
      },
      '',
    );
  }
  print(table(findings(look, terminal)));
}

export function addDoctorCommand(program: Command): void {
  const command = program.command('doctor').description('What this terminal can do, with a live check');
  withExamples(addLookFlags(command).action(doctor), ['doctor', 'doctor | cat']);
}
