// From submissions to entrants that can play. A graded one is copied (snapshot.ts), so that nothing can change it during
// the run, and the user's own stays where it lies. main-file.ts finds the program, recipe.ts says how to build and start
// it, and build.ts builds it. Nothing in a submission can stop the run: at worst it gets a row that says why. Only what
// the grader's machine lacks does.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, relative, sep } from 'node:path';
import { Failure, messageOf, UsageError } from '../../base/errors.ts';
import { plainText } from '../../gfx/text.ts';
import type { Confinement } from '../bots/launch.ts';
import type { BotProgram } from '../bots/program.ts';
import { quoted } from '../bots/quoting.ts';
import { emptyCopy, runOnce } from '../bots/run-once.ts';
import type { Entrant, Submission } from '../entrant.ts';
import { BuildFailure, build } from './build.ts';
import { submissionAt } from './download.ts';
import { compilerOf, extensionOf, isCompiled, isMakefile, runnerOf } from './languages.ts';
import { mainFileAmong, SeveralPrograms } from './main-file.ts';
import { type Recipe, recipeFor, runnerFor, TOOLS } from './recipe.ts';
import { isMachineError, Snapshot } from './snapshot.ts';
import { type SourceFile, sourcesIn, textOf } from './sources.ts';
import { digestOfFiles, filesUsedBy } from './used-files.ts';

export interface Preparation extends Confinement {
  /** Whether a bot that is named by its path runs as a submission does, in a copy. */
  isGraded: boolean;
  /** The file to start, in each submission that has it. */
  main?: string;
  /** Whether to find the digests of the user's own bots. */
  needsDigests?: boolean;
  /** Builds at a time. */
  jobs: number;
  progress?(done: number, total: number): void;
}

/** An entrant whose program has been found, and the rest of the work. */
interface Located {
  entrant: Entrant;
  needs?: readonly string[];
  finish?(): Promise<BotProgram>;
}

const NO_PROGRAM = 'it has no run, bot.py, bot.mjs or the like';
const TOOL_MS = 60_000;

function faultOf(error: unknown): string {
  if (error instanceof Failure) throw error;
  if (isMachineError(error)) throw new Failure(`Cannot copy the bots' files: ${messageOf(error)}`);
  if (error instanceof BuildFailure) return error.message;
  const { code } = error as NodeJS.ErrnoException;
  return `There is nothing to run: ${code ? `it cannot be read (${code})` : messageOf(error)}`;
}

const importsLibrary = (sources: readonly SourceFile[]): boolean =>
  sources.some(({ path, text }) => runnerOf(path) === 'node' && text.includes('tty-arcade'));

async function snapshotOf({ parts }: Submission): Promise<Snapshot> {
  const snapshot = new Snapshot();
  for (const part of parts) await snapshot.add(part);
  return snapshot;
}

/** A program that is built has no command of its own yet. */
function commandOf(main: SourceFile): string {
  const runner = isMakefile(main.path) || compilerOf(main.path) ? '' : runnerFor(main);
  return runner + quoted(`./${posix.basename(main.path)}`);
}

function mainOf(snapshot: Snapshot, sources: readonly SourceFile[], isLone: boolean, wanted?: string): SourceFile {
  const main = mainFileAmong(sources, wanted);
  if (main) return main;
  const [problem, [path]] = [snapshot.problems[0], snapshot.digests.keys()];
  if (problem) throw new Error(problem);
  if (path === undefined) throw new Error('its folder is empty');
  if (!isLone || extensionOf(path) === '.zip') throw new Error(NO_PROGRAM);
  return { path, text: textOf(join(snapshot.folder, path)) };
}

async function locateCopied(entrant: Entrant, submission: Submission, preparation: Preparation): Promise<Located> {
  const snapshot = await snapshotOf(submission);
  const sources = sourcesIn(snapshot.folder);
  const isLone =
    submission.parts.length === 1 && snapshot.digests.has(submission.parts[0].alias ?? submission.parts[0].as);
  const main = mainOf(snapshot, sources, isLone, preparation.main);
  const recipe = recipeFor(main, sources);
  const [top, ...below] = main.path.split('/');
  const copy = { source: snapshot.folder, bytes: snapshot.bytes, start: recipe.start };
  return {
    entrant: {
      ...entrant,
      file: [snapshot.handedInAs.get(top) ?? top, ...below].join('/'),
      main: { digest: snapshot.digests.get(main.path) ?? '', command: commandOf(main) },
      digest: snapshot.digest,
    },
    needs: recipe.needs,
    finish: async () => ({ ...(await build(recipe, copy, preparation)), importsLibrary: importsLibrary(sources) }),
  };
}

/** A compiler's output goes to a temporary copy. A Makefile beside a script is the user's to run. */
async function ownCommand(
  recipe: Recipe,
  main: SourceFile,
  submission: Submission,
  confinement: Confinement,
): Promise<string> {
  if (!isMakefile(main.path) && !isCompiled(main.path) && recipe.command) return recipe.command('.');
  const { folder, bytes } = await snapshotOf(submission);
  const copy = { source: folder, bytes, start: recipe.start };
  return (await build(recipe, copy, confinement, join(folder, recipe.start))).command;
}

async function locateOwn(entrant: Entrant, path: string, preparation: Preparation): Promise<Located> {
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && !statSync(path).isFile()) throw new Error('it is not a file');
  const folder = realpathSync(isFolder ? path : dirname(path));
  const within = (file: string): string => relative(folder, file).replaceAll(sep, '/');
  const usedBy = (main: string): string[] => {
    const file = join(folder, main);
    return [...new Set([file, ...filesUsedBy(textOf(file), dirname(file))])];
  };
  const beside = isFolder ? [] : usedBy(basename(path)).filter((file) => !within(file).startsWith('../'));
  const sources = isFolder ? sourcesIn(folder) : beside.map((file) => ({ path: within(file), text: textOf(file) }));
  const main = isFolder ? mainFileAmong(sources, preparation.main) : sources[0];
  if (!main) throw new Error(NO_PROGRAM);
  const recipe = recipeFor(main, sources);
  const parts = beside.map((file) => ({ from: Buffer.from(file), as: within(file) }));
  const submission = isFolder || isMakefile(path) ? submissionAt(folder) : { name: entrant.name, parts };
  const digests = preparation.needsDigests && {
    main: { digest: await digestOfFiles([join(folder, main.path)]), command: commandOf(main) },
    digest: await digestOfFiles(usedBy(main.path)),
  };
  return {
    entrant: { ...entrant, file: main.path, ...digests },
    needs: recipe.needs,
    finish: async () => ({
      command: await ownCommand(recipe, main, submission, preparation),
      folder: join(folder, recipe.start),
      importsLibrary: importsLibrary(sources),
    }),
  };
}

async function locate({ submission, path, ...entrant }: Entrant, preparation: Preparation): Promise<Located> {
  try {
    if (submission) return await locateCopied(entrant, submission, preparation);
    if (path !== undefined) {
      const isPacked = extensionOf(path) === '.zip' && existsSync(path) && statSync(path).isFile();
      if (preparation.isGraded || isPacked) return await locateCopied(entrant, submissionAt(path), preparation);
      return await locateOwn(entrant, path, preparation);
    }
  } catch (error) {
    if (path !== undefined && error instanceof SeveralPrograms && error.paths.every((one) => one.includes('/'))) {
      const [first, second] = error.paths;
      const wayOut = `Name one of them, or give a tournament --entrants ${path}`;
      throw new UsageError(`${path} holds several bots, such as ${first} and ${second}.\n${wayOut}`);
    }
    return { entrant: { ...entrant, fault: faultOf(error) } };
  }
  if (!entrant.program || !preparation.needsDigests) return { entrant };
  return { entrant: { ...entrant, digest: await digestOfFiles(filesUsedBy(entrant.program.command, '.')) } };
}

/** A tool that is missing would pass for a bot that crashes. */
async function checkTools(located: readonly Located[], preparation: Preparation): Promise<void> {
  const tools = [...new Set(located.flatMap(({ needs = [] }) => needs))];
  const trials = tools.map((tool) =>
    runOnce({ command: `${tool} ${TOOLS[tool]}`, copy: emptyCopy() }, preparation, TOOL_MS),
  );
  const result = await Promise.all(trials);
  const missing = tools.filter((_, at) => result[at].failure);
  if (missing.length === 0) return;
  const [first, ...others] = located.filter(({ needs }) => needs?.some((tool) => missing.includes(tool)));
  const who = plainText(first.entrant.name, 60) + (others.length > 0 ? ` and ${others.length} more need` : ' needs');
  const said = result[tools.indexOf(missing[0])].errors.trim().split('\n')[0];
  const wayOut = preparation.isGraded ? 'Install that, or take them out of the run.' : 'Install that.';
  throw new Failure(
    `${who} ${missing.join(' and ')}, which cannot be started here (${plainText(said, 200)}).\n${wayOut}`,
  );
}

/** The same entrants, in their order, each with a `program` or a `fault` if it is a bot. */
export async function prepare(entrants: readonly Entrant[], preparation: Preparation): Promise<Entrant[]> {
  const located: Located[] = [];
  for (const entrant of entrants) located.push(await locate(entrant, preparation));
  await checkTools(located, preparation);
  const ready = located.map(({ entrant }) => entrant);
  const queue = located.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [at, { entrant, finish }] of queue) {
      try {
        if (finish) ready[at] = { ...entrant, program: await finish() };
      } catch (error) {
        ready[at] = { ...entrant, fault: faultOf(error) };
      }
      preparation.progress?.(++done, located.length);
    }
  };
  await Promise.all(Array.from({ length: preparation.jobs }, work));
  return ready;
}
