import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { orFail } from '../../base/errors.ts';
import { packageFile } from '../../paths.ts';
import { INSIDE } from '../sandbox/bounds.ts';
import { FILTER_DESCRIPTOR, type Sandbox, sandboxed } from '../sandbox/command.ts';
import { watchUsage } from '../sandbox/usage.ts';
import { removeFolder } from '../scratch.ts';
import { GRADED_VARIABLE, type GradedSeat } from './graded.ts';
import type { BotProgram, FileCopy } from './program.ts';
import { quoted } from './quoting.ts';

export interface Confinement {
  /** For each program that has a `copy`. */
  sandbox?: Sandbox;
  /** The start of a command, which is given each program's own as its last arguments. */
  wrapper?: string;
  /** It gets only the time that the arcade itself does not want. */
  isNice?: boolean;
}

export interface Launched {
  child: ChildProcessWithoutNullStreams;
  /** Where it runs, as it sees that itself. */
  folder: string | undefined;
  /** Ends it and all that it started, and removes its copy of the files. */
  kill(): void;
}

const IGNORED_BY_WATCHER = 'HUP INT QUIT ABRT USR1 USR2 PIPE ALRM TERM TSTP';
/**
 * A command runs in its own process group, beside a watcher that kills the group when descriptor 3 closes. That happens
 * however this process ends, SIGKILL included. Only a child that leaves the group escapes it.
 */
const WATCHER = `trap '' ${IGNORED_BY_WATCHER}; (read _ <&3; kill -KILL 0) </dev/null >/dev/null 2>&1 & trap - ${IGNORED_BY_WATCHER};`;
/** Linux shares the time between sessions before it looks at `nice`, and each bot has a session of its own. */
const NICE_SESSION = 'echo 19 2>/dev/null >/proc/self/autogroup; ';

const REPEATABLE = {
  LANG: 'C.UTF-8',
  TZ: 'UTC',
  PYTHONHASHSEED: '0',
  PYTHONDONTWRITEBYTECODE: '1',
  OMP_NUM_THREADS: '1',
};

/** Nothing of the grader's but where programs are, and nothing that would make two runs differ. */
function environmentIn(folder: string, { importsLibrary }: BotProgram, isSandboxed: boolean): NodeJS.ProcessEnv {
  const arcade = isSandboxed ? INSIDE.arcade : dirname(packageFile('dist'));
  const hook = importsLibrary ? `--import=${pathToFileURL(join(arcade, 'dist/library.hook.js'))}` : undefined;
  const { PATH, SystemRoot } = process.env;
  return {
    ...(isSandboxed ? { PATH: `${arcade}/tools:/usr/local/bin:/usr/bin:/bin`, USER: 'bot' } : { PATH, SystemRoot }),
    HOME: folder,
    ...REPEATABLE,
    ARCADE_FOLDER: arcade,
    PYTHONPATH: join(arcade, 'python'),
    NODE_OPTIONS: hook,
  };
}

/** Beside the original, so that it goes with that if this process is killed. */
function freshCopy({ source }: FileCopy): string {
  return orFail("Cannot copy a bot's files", () => {
    const folder = mkdtempSync(`${source}-`);
    cpSync(source, folder, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    return folder;
  });
}

/** How a process ended, in words that follow "It". */
export function describeExit(code: number | null, signal: NodeJS.Signals | null): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}

function killGroup(child: ChildProcessWithoutNullStreams): void {
  if (process.platform === 'win32') child.kill();
  try {
    // The bot may have stopped or killed the watcher.
    if (process.platform !== 'win32' && child.pid) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The group has ended already.
  }
  child.stdio[3]?.destroy();
}

/** `exceeded` is called if a sandboxed program passes a bound, with words that follow "It". */
export function launch(
  program: BotProgram,
  { sandbox, wrapper = '', isNice }: Confinement,
  exceeded: (what: string) => void,
  seat?: GradedSeat,
): Launched {
  // Loaded late, since it would delay a game's first frame and the start of the pipe.
  const { spawn } = process.getBuiltinModule('node:child_process');
  const { copy } = program;
  const command = (isNice && process.platform === 'linux' ? NICE_SESSION : '') + program.command;
  const graded = copy && seat && JSON.stringify(seat);
  const inGroup = (script: string, words: string[], place: object): ChildProcessWithoutNullStreams =>
    spawn('/bin/sh', ['-c', `${WATCHER} exec ${isNice ? 'nice -n 19 ' : ''}${script} 3<&-`, 'bot', ...words], {
      ...place,
      detached: true,
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });

  if (copy && sandbox) {
    const folder = join(INSIDE.copy, copy.start);
    const filter = sandbox.filter ? `${FILTER_DESCRIPTOR}<${quoted(sandbox.filter)}` : '';
    const env = environmentIn(folder, program, true);
    const child = inGroup(`"$@" ${filter}`, sandboxed(sandbox, copy, command, graded), { cwd: '/', env });
    const stopWatching = watchUsage(child.pid ?? 0, exceeded);
    const kill = (): void => {
      stopWatching();
      killGroup(child);
    };
    return { child, folder, kill };
  }

  const own = copy && freshCopy(copy);
  const folder = own ? join(own, copy.start) : program.folder;
  const place = folder && { cwd: folder, env: { ...environmentIn(folder, program, false), [GRADED_VARIABLE]: graded } };
  const child =
    process.platform === 'win32'
      ? spawn(`${wrapper} ${command}`, { ...place, shell: true, windowsHide: true })
      : inGroup(`${wrapper} /bin/sh -c "$1"`, [command], { ...place });
  const kill = (): void => {
    killGroup(child);
    if (own) removeFolder(own);
  };
  return { child, folder, kill };
}
