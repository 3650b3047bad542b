import { type Command, Option } from 'commander';
import { GRAPHICS, type Graphics, type Settings } from '../store/settings.ts';
import type { Flags } from './flags.ts';
import { SHARED } from './help.ts';

export interface LookFlags extends Flags {
  graphics?: Graphics;
  ascii?: boolean;
  calm?: boolean;
  color: boolean;
  mute?: boolean;
  steer?: 'tap' | 'glide';
}

export function addLookFlags(command: Command): Command {
  return command
    .optionsGroup(SHARED.looks)
    .addOption(new Option('--graphics <look>', 'how games are drawn').choices(GRAPHICS))
    .option('--ascii', 'the same as --graphics ascii')
    .option('--calm', 'no flashing and no particles')
    .option('--no-color', 'draw without colour')
    .option('--mute', 'play no sound')
    .addOption(new Option('--steer <style>', 'how a key press moves a paddle').choices(['tap', 'glide']))
    .optionsGroup('');
}

/** The settings that flags override, for this run only. */
export function settingsFrom({ graphics, ascii, calm, mute, steer }: LookFlags): Partial<Settings> {
  const look = ascii ? 'ascii' : graphics;
  return {
    ...(look && { graphics: look }),
    ...(calm && { calm }),
    ...(mute && { sound: false }),
    ...(steer && { steer }),
  };
}

export interface LocalFlags extends LookFlags {
  record?: string;
}

export function addRecordFlag(command: Command): Command {
  return command
    .optionsGroup(SHARED.looks)
    .option('--record <file.cast>', 'save what you see as an asciicast')
    .optionsGroup('');
}
