import type { Runtime } from '../live/live-match.ts';
import type { ReplayStore } from '../replay/store.ts';
import type { DailyFile } from '../store/daily.ts';
import type { StoredValue } from '../store/json-file.ts';
import type { Scores } from '../store/scores.ts';
import type { OwnProgress } from './own-progress.ts';
import type { ParSource } from './par.ts';

/** One person, and where their results are stored: at home or on a server. */
export interface Profile {
  readonly name: string;
  readonly runtime: Runtime;
  readonly scores: StoredValue<Scores>;
  /** `who` is what the daily challenge knows this person by. */
  readonly daily: { file: Pick<DailyFile, 'read' | 'update'>; who: string };
  readonly progress: OwnProgress;
  readonly par: ParSource;
  /** Absent where no replays are kept. */
  readonly replayStore?: ReplayStore;
  /** Something went wrong that play can go on without. */
  warn(error: unknown): void;
}
