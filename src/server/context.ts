import { messageOf } from '../base/errors.ts';
import type { MatchSetup } from '../live/setup.ts';
import type { ParSource } from '../play/par.ts';
import type { ReplayStore } from '../replay/store.ts';
import type { MatchRequest } from '../screens/join.ts';
import type { DailyFile } from '../store/daily.ts';
import type { Ladder } from '../store/ladder.ts';
import type { ProgressFile } from '../store/progress.ts';
import type { ScoreFile } from '../store/scores.ts';
import type { Settings } from '../store/settings.ts';
import type { Limits } from './limits.ts';
import type { FairScheduler } from './scheduler/scheduler.ts';
import type { AuthPolicy } from './ssh/auth.ts';

export interface RoomRequest {
  name: string;
  /** For a room that is not there yet. Later comers take the room as it is. */
  setup: MatchSetup;
  watch?: boolean;
}

/** What a visitor's command line asks for. With no match it is the menu. */
export interface RemoteRequest {
  settings: Partial<Settings>;
  color: boolean;
  match?: MatchRequest;
  /** The date of a daily challenge. */
  daily?: string;
  room?: RoomRequest;
  /** The standings, printed and not shown on a screen. */
  ladder?: 'text' | 'json';
}

export interface ServerSetup {
  hostKey: Buffer;
  authPolicy: AuthPolicy;
  limits: Limits;
  scores: ScoreFile;
  daily: DailyFile;
  progress: ProgressFile;
  par: ParSource;
  /** Whose each name is. */
  names: Ladder;
  /** With `--ladder`. */
  rated?: { ladder: Ladder; replayStore: ReplayStore };
  /** Returns text for a request for help, and throws a Failure for all that a visitor may not do. */
  readCommand(line: string): RemoteRequest | string;
  log(line: string): void;
}

/** What all connections share. */
export interface ServerContext extends ServerSetup {
  scheduler: FairScheduler;
}

/** Undefined if the work throws. The error names the host's files, so it goes to the log and never to a visitor. */
export function attempt<T>(log: ServerSetup['log'], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    log(`error: ${messageOf(error)}`);
    return undefined;
  }
}
