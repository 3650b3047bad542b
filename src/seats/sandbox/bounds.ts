/** What one sandboxed program may use. */
export const BOUNDS = {
  /** Of all its processes together. */
  memoryBytes: 2_000_000_000,
  /** Processes and threads. */
  tasks: 128,
  /** In each of its folder (beyond what it handed in), /tmp and /dev/shm. */
  diskBytes: 100_000_000,
  /** In those three together. */
  files: 50_000,
} as const;

/** Paths inside the sandbox. */
export const INSIDE = {
  /** Its writable copy of the files. */
  copy: '/bot',
  /** What that copy is made from. */
  original: '/handed-in',
  /** The library, and a script that starts each runtime. */
  arcade: '/arcade',
} as const;

export const WRITABLE: readonly string[] = [INSIDE.copy, '/tmp', '/dev/shm'];
