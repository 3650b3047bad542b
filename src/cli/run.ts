// All that `sim` and `tournament` share: the journal, the progress bar, Ctrl-C, and the three kinds of output.

import { resolve } from 'node:path';
import { type CsvRow, writeCsv } from '../arena/csv.ts';
import type { Entrant } from '../arena/entrant.ts';
import { withPool } from '../arena/pool.ts';
import type { MatchRecord } from '../arena/record.ts';
import { makeReplayFolder } from '../arena/replay-file.ts';
import { type Plan, playRun, type Reporter } from '../arena/run.ts';
import { RunJournal } from '../arena/run-journal.ts';
import { UsageError } from '../engine/errors.ts';
import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { plainText, thousands } from '../gfx/text.ts';
import { botLimitsFrom } from './bot-flags.ts';
import { JsonStream } from './json-stream.ts';
import { print } from './output.ts';
import { checkWritable } from './output-files.ts';
import { Progress } from './progress.ts';
import type { RunFlags } from './run-flags.ts';
import { ENDING_SIGNALS, type EndingSignal, exitCodeAfter } from './signals.ts';

export interface Run extends Pick<Plan, 'seeds' | 'lineUps' | 'lineUp'> {
  game: Game;
  options: Options;
  /** The JSON's fields before the matches. */
  head: object;
  /** Everyone who plays, and whatever else decides who plays whom. */
  cast: { entrants: readonly Entrant[]; format: unknown };
  /** Takes in a match, and returns the way to its entry in the JSON. */
  add(lineUp: number, round: number, record: MatchRecord): () => object;
  conclude(): Promise<{ json: object; rows: CsvRow[]; lines(): string[] }>;
}

/** Fails now, and not after the matches, if something could not be written. */
function prepareFiles({ replays, csv, shard, resume, seedsFile, botLog }: RunFlags): void {
  if (
    csv !== undefined &&
    [seedsFile, botLog, ...(resume ?? [])].some((path) => path && resolve(path) === resolve(csv))
  )
    throw new UsageError(`--csv would replace ${csv}, which this run uses. Give it another name.`);
  if (shard && resume?.length !== 1) throw new UsageError('--shard needs one journal of its own: add --resume FILE.');
  if (replays !== undefined) makeReplayFolder(replays);
  if (csv !== undefined && !shard) checkWritable(csv, true);
}

/** A submission is known by its content, and not by where it lies, which may differ between machines. */
function termsOf({ game, options, seeds, cast }: Run, flags: RunFlags): Record<string, unknown> {
  const known = ({ name, controller, weights, program, digest, fault }: Entrant): unknown[] => [
    name,
    weights,
    fault ?? digest ?? controller,
    program?.command,
  ];
  return {
    'its game': game.rules.id,
    'its entrants': cast.entrants.map(known),
    'who plays whom': cast.format,
    'its rules': options,
    'its seeds': seeds.join(),
    '--max-ticks': flags.maxTicks,
    '--replays': flags.replays,
    "the bots' limits": [flags.botTimeout, flags.botStartup, flags.botBudget],
    '--bot-wrapper': flags.botWrapper,
  };
}

/** A second signal has its usual effect. */
function firstSignal(): Promise<EndingSignal> {
  return new Promise((resolve) => {
    for (const signal of ENDING_SIGNALS) process.once(signal, () => resolve(signal));
  });
}

export async function runAndReport(run: Run, flags: RunFlags): Promise<void> {
  const { game, options, seeds, lineUps } = run;
  const { shard, resume, csv, maxTicks, replays } = flags;
  const total = seeds.length * lineUps;
  const job = {
    kind: 'matches',
    game: game.rules.id,
    options,
    maxTicks,
    limits: botLimitsFrom(flags),
    replays,
  } as const;
  prepareFiles(flags);
  const journal = resume && new RunJournal(resume, termsOf(run, flags), total);
  const json = flags.json ? new JsonStream(run.head, 'matches') : undefined;
  const progress = new Progress();
  let played = 0;
  const reporter: Reporter = {
    add: (lineUp, round, record) => {
      const entry = run.add(lineUp, round, record);
      json?.add(entry());
      played++;
    },
    flush: async () => json?.flush(),
    progress: (done, all) => (json && process.stdout.isTTY) || progress.show(done, all, 'matches'),
  };
  const signal = firstSignal();
  const whole = await withPool(Math.min(flags.jobs, total), (pool) =>
    playRun({ ...run, job, shard }, pool, journal, reporter, signal),
  ).finally(() => progress.clear());

  const report = await run.conclude();
  const share = shard && `${shard.remainder + 1}/${shard.of}`;
  if (json) json.end({ ...report.json, ...(share && { shard: share }), ...(!whole && { interrupted: true }) });
  else if (share)
    print([
      `Shard ${share}: ${thousands(played)} matches are in ${plainText(`${resume}`, 300)}. To report, give --resume every journal.`,
    ]);
  else print(report.lines());
  if (csv !== undefined && !shard)
    await writeCsv(csv, whole ? report.rows : report.rows.map((row) => ({ interrupted: 'yes', ...row })));
  if (whole) return;
  const wayOn = resume ? 'The same command goes on from here.' : 'With --resume FILE, a run can go on later.';
  if (!json) print(['', `Interrupted after ${thousands(played)} of ${thousands(total)} matches. ${wayOn}`]);
  const code = exitCodeAfter(await signal);
  // A match may still be under way on this thread.
  process.stdout.write('', () => process.exit(code));
}
