// What kind of program a file is, by its name.
import { posix } from 'node:path';

const { basename, extname } = posix;

export const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

/** By extension, what runs such a file. */
const RUNNERS: Readonly<Record<string, string>> = {
  '.py': PYTHON,
  '.mjs': 'node',
  '.js': 'node',
  '.cjs': 'node',
  '.sh': 'sh',
  '.rb': 'ruby',
  '.pl': 'perl',
  '.lua': 'lua',
  '.java': 'java',
  '.jar': 'java -jar',
};
const COMPILERS: Readonly<Record<string, string>> = { '.c': 'gcc', '.cpp': 'g++', '.cc': 'g++', '.cxx': 'g++' };
const USUAL_NAMES = ['run', 'bot', 'main'];

/** What editors, archivers and interpreters leave behind. No bot needs it. */
export const LITTER = /^(\.git|\.DS_Store|\._.*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|Icon\r|.*~)$/is;

/** Never an entrant or a program, though a bot may need it. */
export const isIgnored = (name: string): boolean => LITTER.test(name) || /^(\.|node_modules$)/.test(name);

/** By a folder's entries. A virtual environment is large, and works only on the machine that made it. */
export const isVirtualEnvironment = (entries: readonly { name: string }[]): boolean =>
  entries.some(({ name }) => name === 'pyvenv.cfg');

export const extensionOf = (path: string): string => extname(path).toLowerCase();
export const stemOf = (path: string): string => basename(path, extname(path));
export const runnerOf = (path: string): string | undefined => RUNNERS[extensionOf(path)];
export const compilerOf = (path: string): string | undefined => COMPILERS[extensionOf(path)];
export const isCompiled = (path: string): boolean => compilerOf(path) !== undefined || extensionOf(path) === '.java';
export const isMakefile = (path: string): boolean => /^(GNU)?makefile$/i.test(basename(path));

/** A file with no extension is one only under a usual name. */
export function isProgramName(path: string): boolean {
  return (runnerOf(path) ?? compilerOf(path)) !== undefined || USUAL_NAMES.includes(basename(path).toLowerCase());
}

/** `run`, `bot` or `main`, or what a copy of such a file gets called: `bot (1)`, `bot_v2`, `main copy`. */
export function hasUsualName(path: string): boolean {
  return /^(run|bot|main)([\s_.-]*(\(\d+\)|v?\d|copy|old|new|final|backup))*$/i.test(stemOf(path));
}
