// All that `sim` and `tournament` share: the bots, the journal, the progress bar, Ctrl-C, and the four kinds of output.

import { type CsvEntry, csvText } from '../arena/csv.ts';
import type { PlayedMatch } from '../arena/jobs.ts';
import { withPool } from '../arena/pool.ts';
import { WIDTH } from '../arena/report.ts';
import { playRun, type Reporter, type RunPlan } from '../arena/run.ts';
import { RunJournal } from '../arena/run-journal.ts';
import { changedOptions } from '../engine/options.ts';
import { plainText, thousands, wrap } from '../gfx/text.ts';
import { media } from '../media/load.ts';
import type { Entrant } from '../seats/entrant.ts';
import { readyBots } from './bots.ts';
import { JsonStream } from './json-stream.ts';
import { print } from './output.ts';
import { writeOutput } from './output-files.ts';
import { ProgressLine } from './progress.ts';
import { reportPage } from './report-page.ts';
import { filesOf } from './run-files.ts';
import type { RunFlags, Seeds } from './run-flags.ts';
import { type RunTerms, termsOf } from './run-terms.ts';
import { endingSignal, exitCodeAfter } from './signals.ts';

export interface RunDefinition extends RunTerms, Seeds, Pick<RunPlan, 'lineUps' | 'lineUp'> {
  /** The JSON's fields before the matches. */
  head: object;
  /** Said on standard error as soon as the time that the run will take is known. */
  forecast?(time: string): string;
  /** Takes in a match, and returns the way to its entry in the JSON. */
  add(lineUp: number, round: number, match: PlayedMatch): () => object;
  /** `ready` are the run's entrants, with their files and programs. */
  conclude(ready: readonly Entrant[]): Promise<{ json: object; rows: CsvEntry[]; terms: string; lines(): string[] }>;
}

function seedLines({ seeds, keptIn }: Seeds): string[] {
  if (keptIn === undefined) return [];
  const advice = `For the same seeds on another machine, copy this file there, and add --seeds-file FILE --games ${seeds.length}:`;
  return ['', ...wrap(advice, WIDTH), `  ${plainText(keptIn, 600)}`];
}

/** `checkRunFiles` comes first. */
export async function runAndReport(run: RunDefinition, flags: RunFlags): Promise<void> {
  const { game, options, seeds, lineUps } = run;
  const { shard, resume, csv, html, maxTicks, replays, jobs } = flags;
  const total = seeds.length * lineUps;
  const { entrants, limits } = await readyBots(run.entrants, flags, {
    jobs,
    needsDigests: (resume ?? replays) !== undefined,
    secrets: filesOf(flags).map(([, path]) => path),
  });
  const ready = new Map(run.entrants.map((entrant, at) => [entrant, entrants[at]]));
  const plan: RunPlan = {
    ...run,
    job: {
      kind: 'matches',
      game: game.rules.id,
      options,
      maxTicks,
      limits,
      replays,
      keepsTapes: html !== undefined && !shard,
    },
    lineUp: (at) => run.lineUp(at).map((entrant) => ready.get(entrant) as Entrant),
    isTimed: run.forecast !== undefined,
    shard,
  };
  const journal = resume && new RunJournal(resume, termsOf({ ...run, entrants }, flags), total);
  const json = flags.json ? new JsonStream(run.head, 'matches') : undefined;
  const progress = new ProgressLine(run.forecast);
  let played = 0;
  const reporter: Reporter = {
    add: (lineUp, round, match) => {
      const entry = run.add(lineUp, round, match);
      json?.add(entry());
      played++;
    },
    flush: async () => json?.flush(),
    progress: (done, all) => {
      progress.forecast(done, all);
      if (!(json && process.stdout.isTTY)) progress.show(done, all, 'matches');
    },
  };
  const signal = endingSignal('once');
  const whole = await withPool(Math.min(jobs, total), (pool) => playRun(plan, pool, journal, reporter, signal)).finally(
    () => progress.clear(),
  );

  const report = await run.conclude(entrants);
  const share = shard && `${shard.remainder + 1}/${shard.of}`;
  if (json) json.end({ ...report.json, ...(share && { shard: share }), ...(!whole && { interrupted: true }) });
  else if (share)
    print([
      `Shard ${share}: ${thousands(played)} matches are in ${plainText(`${resume}`, 300)}. To report, give --resume every journal.`,
      ...seedLines(run),
    ]);
  else print([...report.lines(), ...seedLines(run)]);
  if (csv !== undefined && !shard)
    await writeOutput(csv, await csvText(report.rows, { hasReplays: replays !== undefined, isWhole: whole }));
  if (html !== undefined && !shard) {
    const terms = [
      ...changedOptions(game.rules.options, options),
      report.terms,
      ...(whole ? [] : ['interrupted, so not all were played']),
    ];
    const { replays: texts, ...page } = reportPage(game, terms.join('; '), report.rows);
    await writeOutput(html, media().pageOf(texts, page));
    if (!json) print(['', plainText(`Wrote the report ${html}. It holds the seeds of its matches.`, 600)]);
  }
  if (whole) return;
  const wayOn = resume ? 'The same command goes on from here.' : 'With --resume FILE, a run can go on later.';
  if (!json) print(['', `Interrupted after ${thousands(played)} of ${thousands(total)} matches. ${wayOn}`]);
  const code = exitCodeAfter(await signal);
  // A match may still be under way on this thread.
  process.stdout.write('', () => process.exit(code));
}
