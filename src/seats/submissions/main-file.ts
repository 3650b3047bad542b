// Which of a submission's programs is the bot. Where two could be meant, it names both and chooses neither.
import { posix } from 'node:path';
import { plainText } from '../../gfx/text.ts';
import { compilerOf, extensionOf, hasUsualName, isCompiled, isMakefile, runnerOf, stemOf } from './languages.ts';
import type { SourceFile } from './sources.ts';

const { basename, dirname } = posix;

const SIDE_FOLDER = /(^|\/)(tests?|spec|examples?|samples?|docs?|CMakeFiles)\//i;
const TEST_FILE = /^(tests?|conftest|test[_-].*|.*[_.-](tests?|spec)|.*[a-z]Tests?)$/;
/** The usual ways to read standard input, in the languages that are run. */
const READS_MESSAGES =
  /\b(sys|process)\.stdin|import stdin|\/dev\/stdin|\bSTDIN\b|\$stdin|\binput\(\)|fileinput|(open|readFileSync)\(0|run_?(bot|policy)|runBot|System\.in\b|\bcin\b|stdin\)|\bscanf|\bgets\b|io\.(read|lines)|<>\)|while.*\bread /;
const IMPORT_LINE =
  /^\s*(?:from\s+[\w.]+\s+)?import\s.*|\bfrom\s*['"].*|\b(?:require|require_relative|import|dofile)\s*[('"].*|^\s*use\s.*/gm;
const MAX_NAMED = 6;

export class SeveralPrograms extends Error {
  constructor(readonly paths: readonly string[]) {
    const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '';
    const names = paths.slice(0, MAX_NAMED).map((path) => plainText(path, 80));
    super(
      paths.some(hasUsualName)
        ? `it has several programs that could be meant: ${names.join(', ')}${more}. Keep one, or choose with --main`
        : `it has several programs, and none is named run, bot or main: ${names.join(', ')}${more}`,
    );
  }
}

export const isTest = (path: string): boolean => SIDE_FOLDER.test(path) || TEST_FILE.test(stemOf(path));
export const hasMain = ({ text }: SourceFile): boolean =>
  /^[^/*\n]*\b(int|void|auto)\s+main\s*\(|^main\s*\(/m.test(text);
const isUnder = (path: string, folder: string): boolean => folder === '.' || path.startsWith(`${folder}/`);
const isLauncher = ({ path }: SourceFile): boolean => /^run(\.sh)?$/i.test(basename(path));

/** The nearest Makefile above C or C++ source, which decides what is built from it. */
export function makefileFor({ path }: SourceFile, sources: readonly SourceFile[]): SourceFile | undefined {
  return sources.findLast((one) => compilerOf(path) && isMakefile(one.path) && isUnder(path, dirname(one.path)));
}

/** Everything that can be started. A binary beside its source is taken to be built from it. */
function startable(sources: readonly SourceFile[]): SourceFile[] {
  const mains = sources.filter((one) => !isMakefile(one.path) && (!isCompiled(one.path) || hasMain(one)));
  const hasSource = mains.some(({ path }) => compilerOf(path));
  return mains.filter((one) => !(hasSource && extensionOf(one.path) === '' && one.text === '' && !isLauncher(one)));
}

/** By each program, the words of its imports, or of all its commands if it is a shell script. */
function namesUsedBy({ path, text }: SourceFile): Set<string> {
  const isShell = (runnerOf(path) ?? compilerOf(path) ?? 'sh') === 'sh';
  const code = text.replace(/(^|\s)(#|\/\/).*/g, '');
  return new Set((isShell ? code : (code.match(IMPORT_LINE) ?? []).join(' ')).match(/[\w-]+/g));
}

/** Without those that are only a part of another. */
function withoutHelpers(programs: readonly SourceFile[]): SourceFile[] {
  const users = programs.map((user) => ({ user, names: namesUsedBy(user) }));
  const isHelper = (one: SourceFile): boolean =>
    users.some(({ user, names }) => {
      if (stemOf(user.path) === stemOf(one.path) || !names.has(stemOf(one.path))) return false;
      if (!READS_MESSAGES.test(one.text)) return true;
      // A script that trains or tests a bot imports it too.
      return hasUsualName(user.path) && !(hasUsualName(one.path) && one.text.includes('__main__'));
    });
  const rest = programs.filter((one) => !isHelper(one));
  return rest.length > 0 ? rest : [...programs];
}

/** Where nothing has a usual name, a `test.py` that reads messages may be the bot after all. */
function withoutTests(programs: readonly SourceFile[]): SourceFile[] {
  const own = programs.filter(({ path }) => !SIDE_FOLDER.test(path));
  const hasUsual = own.some(({ path }) => hasUsualName(path));
  return own.filter(({ path, text }) => !isTest(path) || (!hasUsual && READS_MESSAGES.test(text)));
}

function candidatesAmong(programs: readonly SourceFile[]): SourceFile[] {
  const launchers = programs.filter(isLauncher);
  // A `run` says how to start all that lies beside and below it.
  const isCovered = (one: SourceFile): boolean =>
    launchers.some(({ path }) => {
      const isRival = dirname(path) === dirname(one.path) && /^run/i.test(stemOf(one.path)) && hasUsualName(one.path);
      return isUnder(one.path, dirname(path)) && !(isRival && (runnerOf(one.path) ?? 'sh') === 'sh');
    });
  const open = programs.filter((one) => !isCovered(one));
  const likely = open.filter(({ path, text }) => hasUsualName(path) || READS_MESSAGES.test(text));
  return withoutHelpers(likely.length > 0 ? likely : open);
}

/** Throws SeveralPrograms. `wanted` is the grader's choice: the end of a path. */
export function mainFileAmong(sources: readonly SourceFile[], wanted?: string): SourceFile | undefined {
  const exact = sources.filter(({ path }) => path === wanted);
  const named = sources.filter(({ path }) => wanted && path.endsWith(`/${wanted}`) && !SIDE_FOLDER.test(path));
  const all = startable(sources);
  const own = withoutTests(all);
  if (own.length + exact.length + named.length === 0 && all.length > 0)
    throw new Error(`it has only tests or examples, such as ${plainText(all[0].path, 80)}`);
  const chosen = [exact, named].find(({ length }) => length > 0) ?? candidatesAmong(own);
  const mains = [...new Set(chosen.map((one) => makefileFor(one, sources) ?? one))];
  const isTwin = (one: SourceFile, other: SourceFile): boolean =>
    one.text !== '' && one.text === other.text && dirname(one.path) === dirname(other.path);
  const distinct = mains.filter((one, at) => !mains.slice(at + 1).some((other) => isTwin(one, other)));
  if (distinct.length > 1) throw new SeveralPrograms(distinct.map(({ path }) => path));
  return distinct[0];
}
