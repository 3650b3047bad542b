import { realpathSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { orElse } from '../../base/errors.ts';
import { packageFile } from '../../paths.ts';
import { shellWord } from './quoting.ts';

/** What starts this very arcade in the user's shell, for commands that are printed to be pasted. */
export function ownCommand({ PATH = '', npm_command, npm_config_local_prefix: project = '' } = process.env): string {
  const script = packageFile('bin/arcade.js');
  const isOurs = (path: string): boolean => orElse(() => realpathSync(path) === script, false);
  // npm puts these folders on the path for one command only.
  const folders = PATH.split(delimiter).filter((folder) => !npm_command || !/node_modules.\.bin$/.test(folder));
  const found = folders.map((folder) => orElse(() => realpathSync(join(folder, 'arcade')), '')).find(Boolean);
  if (found === script) return 'arcade';
  // Anywhere else, npx would fetch someone else's package of that name.
  if (npm_command && ['bin/arcade.js', 'node_modules/.bin/arcade'].some((path) => isOurs(join(project, path))))
    return 'npx arcade';
  const near = relative('.', script);
  return `node ${shellWord(near.startsWith('..') ? script : near)}`;
}
