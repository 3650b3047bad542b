// How `train` judges a model: by full matches against the stand-in, on serves that training never showed it.

import type { Pool } from '../arena/pool.ts';
import { formatEstimate } from '../arena/report.ts';
import type { Estimate } from '../arena/statistics.ts';
import { Summary } from '../arena/summary.ts';
import { defaultOptions } from '../engine/options.ts';
import { MAX_SEED } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import type { Models, Weights } from '../games/models.ts';
import { standIns } from '../games/players.ts';
import { table } from '../gfx/text.ts';
import { DEFAULT_MAX_TICKS } from '../replay/match-record.ts';
import { DEFAULT_BOT_LIMITS } from './bot-flags.ts';

export interface Exam {
  weights: Weights;
  /** In the order of `judgedBy`. */
  figures: { title: string; estimate: Estimate }[];
}

const EXAM_MATCHES = 200;

/** Every model gets the same matches. */
export async function examine(game: Game, models: Models, weights: Weights, pool: Pool): Promise<Exam> {
  const { rules } = game;
  const lineUp = standIns(game).map(({ name }, seat) => ({ name, controller: name, ...(seat === 0 && { weights }) }));
  const options = defaultOptions(rules.options);
  const matches = await pool.run(
    { kind: 'matches', game: rules.id, options, maxTicks: DEFAULT_MAX_TICKS, limits: DEFAULT_BOT_LIMITS },
    Array.from({ length: EXAM_MATCHES }, (_, at) => ({ lineUp, seed: MAX_SEED - EXAM_MATCHES + at })),
  );
  const summary = new Summary(game, options, DEFAULT_MAX_TICKS);
  for (const { record } of matches) summary.add(record);
  const figures = models.judgedBy.flatMap((key) => summary.figures.filter(({ measure }) => measure.key === key));
  return {
    weights,
    figures: figures.map(({ measure, estimate }) => ({ title: measure.title, estimate: [estimate].flat()[0] })),
  };
}

/** The first figure in which they differ decides. */
export function isBetter(one: Exam, other: Exam): boolean {
  const leads = one.figures.map(({ estimate }, at) => Number(estimate.mean) - Number(other.figures[at].estimate.mean));
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}

export function examLines(game: Game, trained: Exam, start?: Exam): string[] {
  const matches = `${EXAM_MATCHES} matches against ${standIns(game)[1].name}`;
  const exams = start ? [start, trained] : [trained];
  const rows = trained.figures.map(({ title }, at) => [
    title,
    ...exams.map(({ figures }) => formatEstimate(figures[at].estimate, true)),
  ]);
  return [
    start ? `Both played the same ${matches}:` : `In ${matches}, on serves that it never saw:`,
    ...table(start ? [['', 'starting model', 'new model'], ...rows] : rows).map((line) => `  ${line}`),
  ];
}
