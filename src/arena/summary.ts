import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import type { Measure } from '../games/report.ts';
import { counted, type MatchRecord } from './record.ts';
import { type Estimate, Mean, shareOf } from './statistics.ts';

const LENGTH: Measure = { key: 'ticks', title: 'ticks', of: ({ ticks }) => Number(ticks) };

export interface Figure {
  measure: Measure;
  /** An array holds one for each seat. */
  estimate: Estimate | Estimate[];
}

/** The figures of one line-up's matches, kept up as they come. */
export class Summary {
  games = 0;
  readonly endings: Record<string, number> = { finished: 0, 'tick-limit': 0, forfeit: 0 };
  private readonly seats: number[];
  private readonly columns: { measure: Measure; bySeat: boolean; means: Mean[]; tries: number[] }[];

  constructor(
    private readonly game: Game,
    private readonly options: Options,
  ) {
    this.seats = [...game.rules.seats.keys()];
    this.columns = [...game.report.measures, LENGTH].map((measure) => ({
      measure,
      bySeat: false,
      means: this.seats.map(() => new Mean()),
      tries: this.seats.map(() => 0),
    }));
  }

  add(record: MatchRecord): void {
    const result = counted(this.game, this.options, record, this.seats);
    this.games++;
    this.endings[record.ended]++;
    for (const column of this.columns) {
      const [values, tries] = [column.measure.of(result), column.measure.outOf?.(result) ?? 0];
      column.bySeat = Array.isArray(values);
      for (const seat of this.seats) {
        column.means[seat].add(Array.isArray(values) ? values[seat] : values);
        column.tries[seat] += Array.isArray(tries) ? tries[seat] : tries;
      }
    }
  }

  /** None before the first match. */
  get figures(): Figure[] {
    return (this.games > 0 ? this.columns : []).map(({ measure, bySeat, means, tries }) => {
      const estimates = means.map((mean, seat) => (measure.outOf ? shareOf(mean.total, tries[seat]) : mean.estimate));
      return { measure, estimate: bySeat ? estimates : estimates[0] };
    });
  }

  /** `summary` in `sim --json`. */
  toJSON(): object {
    const figures = this.figures.map(({ measure, estimate }) => [measure.key, estimate]);
    return { games: this.games, ended: this.endings, ...Object.fromEntries(figures) };
  }
}
