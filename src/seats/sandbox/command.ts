// The built-in sandbox. A program runs under bubblewrap with no network, and sees only the system's programs, the
// grader's runtimes (runtimes.ts, mounts.ts) and a copy of its own files. Resource limits, seccomp.ts and usage.ts keep
// it within bounds.ts. setup.ts works all of that out once for a run, and this file makes the command for one start.
import { GRADED_LINK } from '../bots/graded.ts';
import type { FileCopy } from '../bots/program.ts';
import { BOUNDS, INSIDE } from './bounds.ts';
import { readOnly } from './mounts.ts';

/** Plain data, which can go to a worker thread. */
export interface Sandbox {
  bwrap: string;
  /** Arguments for bubblewrap that show what every program may read. */
  mounts: readonly string[];
  /** A file with the seccomp filter. */
  filter?: string;
  /** Set for root: arguments that show an ordinary user all that the sandbox is made from. */
  rootMounts?: readonly string[];
}

export const FILTER_DESCRIPTOR = 4;
const NOBODY = 65_534;

const wordsOf = (text: string): string[] => text.split(' ');
const tmpfs = (bytes: number, path: string): string[] => wordsOf(`--size ${bytes} --tmpfs ${path}`);

/** The kernel does not hold root to a number of processes, so root starts the sandbox as nobody. */
function asNobody({ bwrap, rootMounts }: Sandbox, source: string): string[] {
  if (!rootMounts) return [];
  return [
    bwrap,
    ...wordsOf('--die-with-parent --cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID'),
    ...wordsOf('--bind /proc /proc --dev-bind /dev /dev --dir /tmp'),
    ...rootMounts,
    ...readOnly(source),
    ...wordsOf(`setpriv --reuid ${NOBODY} --regid ${NOBODY} --clear-groups`),
  ];
}

/** The words that run a shell command in the sandbox. */
export function sandboxed(sandbox: Sandbox, copy: FileCopy, command: string, graded: string | undefined): string[] {
  const unpack = copy.isTar ? `tar -xf ${INSIDE.original}` : `cp -RPp ${INSIDE.original}/. .`;
  // If memory runs out all the same, the kernel ends a bot before anything of the grader's.
  const script = `echo 1000 > /proc/self/oom_score_adj; ${unpack} && cd "./$1" && exec /bin/sh -c "$2"`;
  return [
    ...asNobody(sandbox, copy.source),
    sandbox.bwrap,
    ...wordsOf('--unshare-all --unshare-user --disable-userns --die-with-parent --new-session --hostname arcade'),
    ...(sandbox.filter ? wordsOf(`--seccomp ${FILTER_DESCRIPTOR}`) : []),
    ...wordsOf('--proc /proc --dev /dev'),
    ...tmpfs(BOUNDS.diskBytes, '/dev/shm'),
    ...tmpfs(BOUNDS.diskBytes, '/tmp'),
    ...tmpfs(BOUNDS.diskBytes + copy.bytes, INSIDE.copy),
    ...sandbox.mounts,
    ...['--ro-bind', copy.source, INSIDE.original],
    ...(graded === undefined ? [] : ['--symlink', graded, GRADED_LINK]),
    ...wordsOf(`--remount-ro /dev --remount-ro / --chdir ${INSIDE.copy}`),
    ...wordsOf(`prlimit --nproc=${BOUNDS.tasks} --data=${BOUNDS.memoryBytes} --core=0`),
    ...['/bin/sh', '-c', script, 'bot', copy.start, command],
  ];
}
