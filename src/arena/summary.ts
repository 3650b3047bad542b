import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { type Count, type Measure, rangeOf, ticksOf } from '../games/report.ts';
import type { MatchRecord } from '../replay/match-record.ts';
import { type Estimate, estimateOf, Mean, SHARE, shareOf } from './statistics.ts';

export interface Figure {
  measure: Measure;
  /** An array holds one for each seat. */
  estimate: Estimate | Estimate[];
}

interface Column {
  measure: Measure;
  bySeat: boolean;
  means: Mean[];
  misses: Mean[];
}

function addTo(means: readonly Mean[], count: Count | undefined, record: MatchRecord): void {
  const values = count?.of(record);
  if (values !== undefined)
    for (const [seat, mean] of means.entries()) mean.add(Array.isArray(values) ? values[seat] : values);
}

/** The figures of one line-up's matches, kept up as they come. */
export class Summary {
  games = 0;
  readonly endings: Record<string, number> = { finished: 0, 'tick-limit': 0, forfeit: 0 };
  private readonly columns: Column[];

  constructor(
    { rules, report }: Game,
    private readonly options: Options,
    maxTicks: number,
  ) {
    this.columns = [...report.measures, ticksOf(report, maxTicks)].map((measure) => ({
      measure,
      bySeat: false,
      means: rules.seats.map(() => new Mean()),
      misses: rules.seats.map(() => new Mean()),
    }));
  }

  add(record: MatchRecord): void {
    this.games++;
    this.endings[record.ended]++;
    for (const column of this.columns) {
      const { measure, means, misses } = column;
      column.bySeat = Array.isArray(measure.of(record));
      if (record.forfeits && !measure.countsForfeits) continue;
      addTo(means, measure, record);
      addTo(misses, measure.misses, record);
    }
  }

  /** None before the first match. */
  get figures(): Figure[] {
    return (this.games > 0 ? this.columns : []).map(({ measure, bySeat, means, misses }) => {
      const range = rangeOf(measure, this.options);
      const estimates = means.map((mean, seat) => {
        if (measure.misses) return shareOf(mean, range, misses[seat], rangeOf(measure.misses, this.options));
        return measure.isShare ? estimateOf(mean.value, mean.bounds(SHARE)) : mean.estimate(range);
      });
      return { measure, estimate: bySeat ? estimates : estimates[0] };
    });
  }

  /** `summary` in `sim --json`. */
  toJSON(): object {
    const figures = this.figures.map(({ measure, estimate }) => [measure.key, estimate]);
    return { games: this.games, ended: this.endings, ...Object.fromEntries(figures) };
  }
}
