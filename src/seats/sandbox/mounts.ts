// What a sandbox shows of the grader's disk, as arguments for bubblewrap.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Those under /usr are named too, so that they stay when the grader works in /usr or /usr/local. */
const SYSTEM = [
  '/usr',
  ...['', '/usr', '/usr/local'].flatMap((prefix) =>
    ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec'].map((name) => `${prefix}/${name}`),
  ),
  ...['/usr/include', '/usr/share', '/nix/store', '/home/linuxbrew/.linuxbrew'],
];
/** Of /etc, only what programs need to start. */
const SETTINGS = /^(alternatives|ld\.so\.cache|java.*|crypto-policies|perl)$/;

const isLink = (path: string): boolean => lstatSync(path).isSymbolicLink();

/** Left to itself, bubblewrap makes the folders above a mount for their owner alone. */
export const readOnly = (path: string): string[] => ['--dir', dirname(path), '--ro-bind', path, path];

/** A path, each link on its way, and where it ends. */
function withTargets(path: string): string[] {
  return isLink(path) ? [path, ...withTargets(resolve(dirname(path), readlinkSync(path)))] : [path, realpathSync(path)];
}

/** The system and `shown` are read-only. A `hidden` folder that lies inside one of them is covered by an empty one. */
export function mountsFor(shown: readonly string[], hidden: readonly string[]): string[] {
  const settings = readdirSync('/etc').flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : []));
  const visible = new Set([...SYSTEM, ...settings, ...shown].filter(existsSync).flatMap(withTargets));
  const covered = hidden.filter(existsSync).flatMap((path) => [resolve(path), realpathSync(path)]);
  const paths = [...new Set([...visible, ...covered])].sort((a, b) => a.length - b.length);
  const [mounts, sealed]: string[][] = [[], []];
  for (const path of paths) {
    const around = paths.findLast((other) => path.startsWith(`${other}/`));
    const showsAlready = around !== undefined && visible.has(around);
    if (visible.has(path) === showsAlready) continue;
    if (showsAlready) {
      mounts.push('--tmpfs', path);
      sealed.push('--remount-ro', path);
    } else mounts.push(...(isLink(path) ? ['--symlink', readlinkSync(path), path] : readOnly(path)));
  }
  return [...mounts, ...sealed];
}
