// How to build and start a submission's main file.
import { existsSync } from 'node:fs';
import { delimiter, posix } from 'node:path';
import { plainText } from '../../gfx/text.ts';
import { quoted } from '../bots/quoting.ts';
import { compilerOf, extensionOf, isMakefile, PYTHON, runnerOf, stemOf } from './languages.ts';
import { hasMain, isTest, makefileFor } from './main-file.ts';
import type { SourceFile } from './sources.ts';

const { basename, dirname, join, relative } = posix;

export interface Recipe {
  /** The folder in which it is built and started. */
  start: string;
  /** The tools that the grader must have. */
  needs: string[];
  build?: string;
  /** Files to rename before the build. */
  renames?: [from: string, to: string][];
  /** `built` is where the start folder's build lies. Undefined where only a Makefile knows what it makes. */
  command?(built: string): string;
}

/** By tool, the arguments with which it does nothing. */
export const TOOLS: Readonly<Record<string, string>> = {
  [PYTHON]: '--version',
  node: '--version',
  ruby: '--version',
  perl: '--version',
  lua: '-v',
  java: '-version',
  javac: '-version',
  gcc: '--version',
  'g++': '--version',
  make: '--version',
  bash: '--version',
};
const OUTPUT = '.arcade-build';

const wordsFor = (paths: readonly string[], start: string): string =>
  paths.map((path) => quoted(`./${relative(start, path)}`)).join(' ');

/** A student's own interpreter, such as /opt/homebrew/bin/python3.12, becomes the grader's. */
function interpreterOf({ text }: SourceFile): string | undefined {
  const line = /^#!(.+)/.exec(text.slice(0, 200))?.[1].trim();
  const [path, ...rest] = line?.split(/\s+/) ?? [];
  const tool = path && basename(path).replace(/^python[\d.]*$/, PYTHON);
  return Object.hasOwn(TOOLS, tool) && !existsSync(path) ? [tool, ...rest].join(' ') : line;
}

/** What goes before the file's name in a command. Archives lose the right to execute, so a `#!` line is read here. */
export function runnerFor(main: SourceFile): string {
  const extension = extensionOf(main.path);
  const runner = (extension === '.sh' ? interpreterOf(main) : undefined) ?? runnerOf(main.path) ?? interpreterOf(main);
  if (runner) return `${runner} `;
  if (/^\.(tar|t?gz|7z|rar)$/.test(extension)) throw new Error('it is an archive, which must be unpacked first');
  if (extension !== '' && extension !== '.exe') throw new Error(`a ${plainText(extension, 10)} file is no program`);
  return main.text === '' ? '' : 'sh ';
}

function makeRecipe(makefile: SourceFile, start: string, sources: readonly SourceFile[]): Recipe {
  // A binary from the student's machine must not pass for up to date.
  const make = `make -B -C ${wordsFor([dirname(makefile.path)], start)} -f ${basename(makefile.path)}`;
  return { start, needs: ['make', ...sources.flatMap(({ path }) => compilerOf(path) ?? [])], build: make };
}

function compiledRecipe(main: SourceFile, sources: readonly SourceFile[]): Recipe {
  const start = dirname(main.path);
  const isPart = (one: SourceFile): boolean =>
    one === main ||
    (compilerOf(one.path) !== undefined &&
      dirname(one.path) === start &&
      !hasMain(one) &&
      !isTest(one.path) &&
      !main.text.includes(`"${basename(one.path)}"`));
  const files = sources.filter(isPart).map(({ path }) => path);
  const compiler = files.some((path) => compilerOf(path) === 'g++') ? 'g++' : 'gcc';
  const standard = compiler === 'g++' ? ' -std=gnu++20' : '';
  return {
    start,
    needs: [compiler],
    build: `${compiler} -O2${standard} -pthread -Iinclude -I../include -o ${OUTPUT} ${wordsFor(files, start)} -lm`,
    command: (built) => quoted(`${built}/${OUTPUT}`),
  };
}

function javaRecipe(main: SourceFile, sources: readonly SourceFile[]): Recipe {
  const packageOf = ({ text }: SourceFile): string => /^\s*package\s+([\w.]+)\s*;/m.exec(text)?.[1] ?? '';
  const rootOf = (one: SourceFile): string => {
    const [folder, below] = [`/${dirname(one.path)}`, `/${packageOf(one).replaceAll('.', '/')}`];
    return folder.endsWith(below) ? folder.slice(1, -below.length) || '.' : dirname(one.path);
  };
  const start = rootOf(main);
  const parts = sources.filter(
    (one) => one === main || (extensionOf(one.path) === '.java' && !isTest(one.path) && rootOf(one) === start),
  );
  // javac wants a public class in a file of its name, which an upload or a browser may have changed.
  const properPath = ({ path, text }: SourceFile): string => {
    const name = /^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)/m.exec(text)?.[1] ?? stemOf(path);
    return join(dirname(path), `${name}.java`);
  };
  const isFree = (one: SourceFile): boolean =>
    !parts.some((other) => other !== one && properPath(other) === properPath(one));
  const pathOf = (one: SourceFile): string => (isFree(one) ? properPath(one) : one.path);
  const classes = [...main.text.matchAll(/^(?:\w+\s+)*?(?:class|enum|record|interface)\s+(\w+)/gm)];
  const mainAt = main.text.search(/\bvoid\s+main\s*\(/);
  const mainClass = classes.findLast(({ index }) => index < mainAt)?.[1] ?? stemOf(pathOf(main));
  const jars = sources.flatMap(({ path }) => (extensionOf(path) === '.jar' ? relative(start, path) : []));
  // An accent from an older editor, even in a comment, is an error in UTF-8.
  const encoding = parts.some(({ text }) => text.includes('\ufffd')) ? 'ISO-8859-1' : 'UTF-8';
  const classPath = (first: string): string => quoted([first, '.', ...jars].join(delimiter));
  return {
    start,
    needs: ['javac', 'java'],
    renames: parts.flatMap((one): [string, string][] => (pathOf(one) === one.path ? [] : [[one.path, pathOf(one)]])),
    build: `javac -encoding ${encoding} -cp ${classPath(OUTPUT)} -d ${OUTPUT} ${wordsFor(parts.map(pathOf), start)}`,
    command: (built) =>
      `java -cp ${classPath(`${built}/${OUTPUT}`)} ${quoted([packageOf(main), mainClass].filter(Boolean).join('.'))}`,
  };
}

/** The tools that a shell script names, for files that were handed in with it. */
function toolsNamedIn({ text }: SourceFile, sources: readonly SourceFile[]): string[] {
  const words = new Set(text.replace(/#.*/g, '').match(/[\w+]+/g));
  const tools = sources.flatMap(({ path }) =>
    extensionOf(path) === '.java' ? ['java', 'javac'] : (runnerOf(path)?.split(' ')[0] ?? compilerOf(path) ?? 'make'),
  );
  return tools.filter((tool) => words.has(tool));
}

export function recipeFor(main: SourceFile, sources: readonly SourceFile[]): Recipe {
  const start = dirname(main.path);
  if (isMakefile(main.path)) return makeRecipe(main, start, sources);
  if (compilerOf(main.path)) return compiledRecipe(main, sources);
  if (extensionOf(main.path) === '.java') return javaRecipe(main, sources);
  if (basename(main.path) === '__main__.py' && sources.some(({ path }) => path === `${start}/__init__.py`))
    return { start: dirname(start), needs: [PYTHON], command: () => `${PYTHON} -m ${quoted(basename(start))}` };
  const runner = runnerFor(main);
  const tool = basename(runner.replace(/^\S*\/env\s+/, '').split(' ')[0]);
  const named = /sh$/.test(tool) ? toolsNamedIn(main, sources) : [];
  // What a Makefile builds may be what the script starts or loads, unless the script compiles for itself.
  const makefile = sources.map((one) => makefileFor(one, sources)).find((one) => one && dirname(one.path) === start);
  const compiles = named.some((one) => ['gcc', 'g++'].includes(one));
  const made = makefile && !compiles && main.text !== '' ? makeRecipe(makefile, start, sources) : undefined;
  return {
    start,
    needs: [tool, ...named, ...(made?.needs ?? [])].filter((one) => Object.hasOwn(TOOLS, one)),
    build: made?.build,
    command: () => runner + quoted(`./${basename(main.path)}`),
  };
}
