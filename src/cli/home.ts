import type { Command } from 'commander';
import { homeScreen } from '../screens/menu/home.ts';
import { ownCommand } from '../seats/bots/own-command.ts';
import { runLocally } from './local-session.ts';
import type { LocalFlags } from './look-flags.ts';

export const openHome = (program: Command): Promise<void> =>
  runLocally(
    { color: true, ...program.opts<Partial<LocalFlags>>() },
    homeScreen,
    () => `To run without one: ${ownCommand()} sim GAME`,
  );
