import type { Command } from 'commander';
import { type Epoch, evolve, type Training } from '../arena/evolution.ts';
import { trialOf } from '../arena/jobs.ts';
import { withPool } from '../arena/pool.ts';
import { UsageError } from '../base/errors.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import type { Models, Weights } from '../games/models.ts';
import { plainText, sparkline } from '../gfx/text.ts';
import { packageFile } from '../paths.ts';
import { TrainingScreen } from '../screens/training.ts';
import { ownCommand } from '../seats/bots/own-command.ts';
import { shellWord } from '../seats/bots/quoting.ts';
import { readModel } from '../seats/entrants.ts';
import { ownLook } from '../terminal/local.ts';
import { examine, examLines, isBetter } from './exam.ts';
import { runLocally } from './local-session.ts';
import { addLookFlags, type LookFlags } from './look-flags.ts';
import { parseSeed, wholeNumber } from './numbers.ts';
import { print } from './output.ts';
import { checkWritable, freePath, saveModel } from './output-files.ts';
import { ProgressLine } from './progress.ts';
import { addJobsFlag } from './run-flags.ts';
import { endingSignal, exitCodeAfter } from './signals.ts';
import { addGameCommands } from './subcommands.ts';

interface TrainFlags extends LookFlags, Pick<Training, 'seed' | 'population' | 'epochs'> {
  degree?: number;
  out?: string;
  from?: string;
  force?: boolean;
  watch?: boolean;
  jobs: number;
}

/** Called after each epoch. Training stops when it returns false. */
type Follower = (epoch: Epoch, curve: readonly number[]) => Promise<boolean>;

function trainingFrom(game: Game, models: Models, flags: TrainFlags): Training {
  const from = flags.from === undefined ? undefined : readModel(game, flags.from);
  const ownDegree = from && models.degreeOf(from);
  const degree = flags.degree ?? ownDegree ?? models.defaultDegree;
  if (ownDegree && degree < ownDegree)
    throw new UsageError(`${flags.from} has degree ${ownDegree}, so --degree cannot be lower.`);
  const { seed, population, epochs } = flags;
  return { game: game.rules.id, models, seed, population, epochs, degree, from };
}

/** From here on a signal only sets the exit code, so that the model is still examined and saved. */
function deferSignals(): void {
  endingSignal('on').then((signal) => {
    process.exitCode = exitCodeAfter(signal);
  });
}

async function withProgress(epochs: number, learn: (follow: Follower) => Promise<void>): Promise<void> {
  const progress = new ProgressLine();
  deferSignals();
  await learn(async ({ number }, curve) => {
    progress.show(number, epochs, 'epochs', `${sparkline(curve, 24, ownLook().ascii)} ${curve.at(-1)?.toFixed(1)} s`);
    return !process.exitCode;
  });
  progress.clear();
}

async function onScreen(
  { models, epochs }: Training,
  flags: TrainFlags,
  learn: (follow: Follower) => Promise<void>,
): Promise<void> {
  let learning: Promise<void> | undefined;
  await runLocally(
    flags,
    (session) => {
      const screen = new TrainingScreen(session, models, epochs);
      learning = learn(({ seed, population, best }, curve) => {
        const championFirst = [best, ...population.filter((weights) => weights !== best)];
        return screen.show(
          championFirst.map((weights) => trialOf(models, weights, seed, 0)),
          curve,
        );
      });
      learning.then(
        () => session.host.end(),
        (error) => session.failed(error),
      );
      return screen;
    },
    () => 'Leave out --watch.',
  );
  deferSignals();
  await learning;
}

async function train(game: Game, models: Models, flags: TrainFlags): Promise<void> {
  const training = trainingFrom(game, models, flags);
  const wanted = flags.out ?? freePath(`${game.rules.id}-model.txt`);
  checkWritable(wanted, flags.force === true);
  await withPool(flags.jobs, async (pool) => {
    const curve: number[] = [];
    let best: Weights = [];
    const learn = async (follow: Follower): Promise<void> => {
      for await (const epoch of evolve(training, pool)) {
        best = epoch.best;
        curve.push(epoch.fitness / TICKS_PER_SECOND);
        if (!(await follow(epoch, curve))) break;
      }
    };
    await (flags.watch ? onScreen(training, flags, learn) : withProgress(training.epochs, learn));
    const epochs = `${curve.length < training.epochs ? `${curve.length} of ` : ''}${training.epochs} epochs`;
    const start = training.from && models.raise(training.from, training.degree);
    const before = start && (await examine(game, models, start, pool));
    const after = await examine(game, models, best, pool);
    const keepsStart = before !== undefined && !isBetter(after, before);
    const path = await saveModel(wanted, models.format((keepsStart ? before : after).weights), flags.force === true);
    print([
      keepsStart
        ? `Saved the starting model to ${plainText(path, 300)}, since the best of ${epochs} did no better`
        : `Saved the best of ${epochs} to ${plainText(path, 300)}${before ? ', since it did better than the starting model' : ''}`,
      `Seconds survived: ${curve[0].toFixed(1)} ${sparkline(curve, 40, ownLook().ascii)} ${curve.at(-1)?.toFixed(1)}`,
      ...examLines(game, after, before),
      `To play against it: ${ownCommand()} ${game.rules.id} --p2 ${shellWord(`model:${path}`)}`,
    ]);
  });
}

export function addTrainCommand(program: Command): void {
  const parent = program.command('train').description('Evolve a model that plays');
  for (const { rules, ui } of GAMES.filter(({ models }) => !models)) {
    parent
      .command(rules.id, { hidden: true })
      .allowUnknownOption()
      .allowExcessArguments()
      .action(() => {
        throw new UsageError(
          `${ui.title} has no model to evolve. Train for it with Gymnasium: see ${packageFile('docs/gymnasium.md')}`,
        );
      });
  }
  addGameCommands(
    parent,
    GAMES.filter(({ models }) => models),
    (command, game) => {
      const models = game.models as Models;
      command
        .option('--out <file>', `where to save it (default: ${game.rules.id}-model.txt, or the next free number)`)
        .option('--force', 'replace the --out file if it exists')
        .option('--from <file>', 'go on from this model, and save the better of the two')
        .option('--seed <n>', 'the same seed gives the same model', parseSeed, 1)
        .option('--population <n>', 'models in each epoch', wholeNumber(2, 2000), 100)
        .option('--epochs <n>', 'rounds of selection', wholeNumber(1, 100_000), 40)
        .option(
          '--degree <n>',
          `the highest power of each input (default: ${models.defaultDegree})`,
          wholeNumber(1, 50),
        )
        .option('--watch', 'draw the population as it learns');
      addLookFlags(addJobsFlag(command)).action((flags) => train(game, models, flags));
      return [
        `train ${game.rules.id}`,
        `train ${game.rules.id} --watch --seed 7`,
        `train ${game.rules.id} --from old.txt --out new.txt`,
      ];
    },
  );
}
