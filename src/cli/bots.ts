// Gets the outside bots of a command ready to play: in the sandbox where they are graded, and built where they need it.
import { dirname } from 'node:path';
import { usableCores } from '../arena/cores.ts';
import { Failure } from '../base/errors.ts';
import type { BotLimits } from '../seats/bots/process.ts';
import type { Entrant, Submission } from '../seats/entrant.ts';
import { type NoSandbox, openSandbox } from '../seats/sandbox/setup.ts';
import { submissionsIn } from '../seats/submissions/download.ts';
import { type Preparation, prepare } from '../seats/submissions/prepare.ts';
import { storedFiles } from '../store/home.ts';
import type { BotFlags } from './bot-flags.ts';
import { botLimitsFrom } from './bot-limits.ts';
import { ProgressLine } from './progress.ts';

export interface ReadyBots {
  entrants: Entrant[];
  limits: BotLimits;
  /** Set if `check` had to do without the sandbox. */
  noSandbox?: NoSandbox;
}

export interface BotUse extends Partial<Pick<Preparation, 'needsDigests' | 'jobs'>> {
  /** `check` runs the user's own bot as it will be graded, and goes on without a sandbox if there is none. */
  isCheck?: boolean;
  /** The files and folders of the run, which no bot may see. */
  secrets?: readonly string[];
}

export async function submissionsFrom({ entrants }: BotFlags): Promise<Submission[]> {
  return entrants === undefined ? [] : submissionsIn(entrants);
}

export async function readyBots(entrants: readonly Entrant[], flags: BotFlags, use: BotUse = {}): Promise<ReadyBots> {
  const limits = botLimitsFrom(flags);
  const isGraded = flags.entrants !== undefined || use.isCheck === true;
  const hasFiles = entrants.some(({ submission, path }) => submission || path !== undefined);
  let noSandbox: NoSandbox | undefined;
  if (isGraded && hasFiles && flags.sandbox && !limits.wrapper) {
    const paths = [flags.entrants, flags.botLog, ...entrants.map(({ path }) => path && dirname(path))];
    const opened = await openSandbox([
      ...paths.flatMap((path) => path ?? []),
      ...storedFiles(),
      ...(use.secrets ?? []),
    ]);
    if ('bwrap' in opened) limits.sandbox = opened;
    else if (flags.entrants === undefined) noSandbox = opened;
    else
      throw new Failure(
        `There is no sandbox for the entrants: ${opened.cause}.\n${opened.remedy}, or add --no-sandbox if you trust their code.`,
      );
  }
  const progress = new ProgressLine();
  const ready = await prepare(entrants, {
    ...limits,
    isGraded,
    main: flags.main,
    needsDigests: use.needsDigests,
    jobs: use.jobs ?? usableCores(),
    progress: (done, total) => progress.show(done, total, 'bots built'),
  }).finally(() => progress.clear());
  return { entrants: ready, limits, noSandbox };
}
