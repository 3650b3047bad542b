import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

const MAX_LINKS = 40;

/** Where a write to `path` would land. Unlike `realpath`, it follows links to what is not there yet. */
export function realPath(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path || links > MAX_LINKS) throw error;
  }
  const folder = realPath(dirname(path), links);
  const place = join(folder, basename(path));
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
  const target = readlinkSync(place);
  // `join` would cancel a `..` against a name that may be a link itself.
  return realPath(isAbsolute(target) ? target : folder + sep + target, links + 1);
}
