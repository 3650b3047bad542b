import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Failure } from '../base/errors.ts';

type Kind = keyof typeof STORED;

/** All that is stored, by the kind of its folder. */
const STORED = {
  config: ['settings.json'],
  data: [
    'scores.json',
    'daily.json',
    'progress.json',
    'replays',
    'secret-seeds.txt',
    'host-key',
    'server-scores.json',
    'server-daily.json',
    'server-progress.json',
    'server-ladder.jsonl',
    'server-replays',
  ],
} as const;

const NAME = 'tty-arcade';

export class NoHome extends Failure {
  constructor() {
    super('Nothing is saved: there is no home folder. Set ARCADE_HOME to a folder.');
  }
}

function inHome(path: string): string {
  try {
    if (homedir()) return join(homedir(), path);
  } catch {
    // There is neither a HOME nor an entry for this user, as in many containers.
  }
  throw new NoHome();
}

/** The folders of the env-paths package. That throws on being loaded without a home, even if XDG names the folders. */
function usualFolder(kind: Kind): string {
  const { env, platform } = process;
  const config = kind === 'config';
  if (platform === 'darwin') return join(inHome(config ? 'Library/Preferences' : 'Library/Application Support'), NAME);
  if (platform === 'win32') {
    if (config) return join(env.APPDATA || inHome('AppData/Roaming'), NAME, 'Config');
    return join(env.LOCALAPPDATA || inHome('AppData/Local'), NAME, 'Data');
  }
  return join(config ? env.XDG_CONFIG_HOME || inHome('.config') : env.XDG_DATA_HOME || inHome('.local/share'), NAME);
}

/** Where a stored file lives: in ARCADE_HOME if that is set, and otherwise where the platform expects. */
export function storedFile<K extends Kind>(kind: K, name: (typeof STORED)[K][number]): string {
  const home = process.env.ARCADE_HOME;
  return join(home ? resolve(home) : usualFolder(kind), name);
}

/** Where each stored file is, or will be. */
export function storedFiles(): string[] {
  try {
    return (['config', 'data'] as const).flatMap((kind) => STORED[kind].map((name) => storedFile(kind, name)));
  } catch (error) {
    if (error instanceof NoHome) return [];
    throw error;
  }
}
