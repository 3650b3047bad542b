import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { plainText } from '../../gfx/text.ts';
import { packageFile } from '../../paths.ts';

export interface BotProgram {
  /** For the shell. */
  command: string;
  /** A submission runs in this folder, and gets a small fixed environment. */
  folder?: string;
  /** Whether it is JavaScript that imports the library, which makes Node slower to start. */
  importsLibrary?: boolean;
}

/**
 * Runs the command in its own process group, beside a watcher that kills the group when descriptor 3 closes.
 * That happens however this process ends, SIGKILL included. Only a child that leaves the group escapes it.
 */
const WATCHER = '(read _ <&3; kill -KILL 0) </dev/null >/dev/null 2>&1 &';

/** Nothing of the grader's but where programs are, and nothing that would make two runs differ. */
function environmentIn(folder: string, importsLibrary: boolean | undefined): NodeJS.ProcessEnv {
  const { PATH, SystemRoot } = process.env;
  const fixed = { LANG: 'C.UTF-8', TZ: 'UTC', PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1', OMP_NUM_THREADS: '1' };
  const hook = importsLibrary ? `--import=${pathToFileURL(packageFile('dist/library.hook.js'))}` : undefined;
  const library = {
    ARCADE_FOLDER: dirname(packageFile('dist')),
    PYTHONPATH: packageFile('python'),
    NODE_OPTIONS: hook,
  };
  return { PATH, SystemRoot, HOME: folder, ...fixed, ...library };
}

/** `wrapper` is the start of a command, which is given the bot's own as its last arguments. */
export function launch({ command, folder, importsLibrary }: BotProgram, wrapper = ''): ChildProcessWithoutNullStreams {
  // Loaded late, since most games have no bot and would start later for it.
  const { spawn } = process.getBuiltinModule('node:child_process');
  const place = folder === undefined ? {} : { cwd: folder, env: environmentIn(folder, importsLibrary) };
  if (process.platform === 'win32') return spawn(`${wrapper} ${command}`, { ...place, shell: true, windowsHide: true });
  const script = `${WATCHER} exec ${wrapper} /bin/sh -c "$1" 3<&-`;
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe'] as const;
  return spawn('/bin/sh', ['-c', script, 'bot', command], { ...place, detached: true, stdio: [...stdio] });
}

/** Any text as one word of a command. In cmd.exe only double quotes quote. */
export function quoted(text: string, platform = process.platform): string {
  if (/^[\w./:=-]+$/.test(text)) return text;
  if (platform === 'win32') {
    // Backslashes count only before a quote, and % can be escaped only outside quotes.
    const part = (piece: string): string => `"${piece.replace(/(\\*)("|$)/g, '$1$1$2$2')}"`;
    return text.split('%').map(part).join('^%');
  }
  // A POSIX shell acts on these even between double quotes.
  return /[$`!\\]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text.replaceAll('"', '\\"')}"`;
}

/** For a command that is printed to be pasted into a shell. */
export function shellWord(word: string, platform = process.platform): string {
  return quoted(plainText(word, 2000), platform);
}
