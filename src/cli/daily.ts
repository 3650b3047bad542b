import type { Command } from 'commander';
import { dailyScreen } from '../screens/match/daily.ts';
import { utcToday } from '../store/dates.ts';
import { withExamples } from './help.ts';
import { runLocally } from './local-session.ts';
import type { LocalFlags } from './look-flags.ts';
import { addRecordFlag } from './look-flags.ts';
import { dailyCommand } from './play-flags.ts';
import { flagsOf } from './subcommands.ts';

export function addDailyCommand(program: Command): void {
  const command = addRecordFlag(dailyCommand(program)).action(() => {
    const flags = flagsOf<LocalFlags & { date?: string }>(command);
    return runLocally(flags, (session) => dailyScreen(session, flags.date ?? utcToday()));
  });
  withExamples(command, ['daily', 'daily --date 2026-01-01']);
}
