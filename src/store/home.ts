import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Failure } from '../engine/errors.ts';

type Kind = 'config' | 'data';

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

/** The folders of the env-paths package, which itself throws on being loaded where there is no home. */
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
export function storedFile(kind: Kind, name: string): string {
  const home = process.env.ARCADE_HOME;
  return join(home ? resolve(home) : usualFolder(kind), name);
}
