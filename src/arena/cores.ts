import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { posix } from 'node:path';
import { orElse } from '../base/errors.ts';

/** Empty if there is no such control group, or this is not Linux. */
const textOf = (path: string): string => orElse(() => readFileSync(path, 'utf8'), '');

/** In cores. Version 2 has both numbers in one file, and says `max` where version 1 says -1. */
function quotaIn(group: string): number {
  const text =
    textOf(`${group}/cpu.max`) || `${textOf(`${group}/cpu.cfs_quota_us`)} ${textOf(`${group}/cpu.cfs_period_us`)}`;
  const [quota, period] = text.trim().split(/\s+/).map(Number);
  return quota > 0 && period > 0 ? quota / period : Infinity;
}

/** The cores that this process can keep busy. Node 20 counts a container's host, whatever the container's quota is. */
export function usableCores(root = '', cores = availableParallelism()): number {
  const quotas = [...textOf(`${root}/proc/self/cgroup`).matchAll(/^\d+:((?:\w+,)*cpu(?:,\w+)*|):(\/.*)$/gm)].flatMap(
    ([, controllers, path]) => {
      const folders = path.split('/').map((_, depth, names) => names.slice(0, depth + 1).join('/'));
      return folders.map((folder) => quotaIn(posix.join(`${root}/sys/fs/cgroup`, controllers, folder)));
    },
  );
  return Math.max(1, Math.floor(Math.min(cores, ...quotas)));
}
