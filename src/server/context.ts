import { messageOf } from '../base/errors.ts';
import { defaultOptions, type Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { standIns } from '../games/players.ts';
import { anySeed, type MatchSetup } from '../live/setup.ts';
import type { ParSource } from '../play/par.ts';
import type { ReplayStore } from '../replay/store.ts';
import type { Round } from '../rooms/party/rounds.ts';
import type { MatchRequest } from '../screens/join.ts';
import type { Lobby } from '../screens/lobby/server-view.ts';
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
  /** The same, if it is to hold a party. */
  rounds?: readonly Round[];
  watch?: boolean;
}

/** What a visitor's command line asks for. With no match it is the lobby. */
export interface RemoteRequest {
  settings: Partial<Settings>;
  color: boolean;
  match?: MatchRequest;
  /** The date of a daily challenge. */
  daily?: string;
  room?: RoomRequest;
  /** A party with whoever else asks for one without naming a room. */
  party?: Pick<RoomRequest, 'watch'> & { rounds: readonly Round[] };
  /** The id of a rated match's replay, to send as it is. */
  replay?: string;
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
  /** With `--bots`. */
  bots?: Lobby['bots'];
  /** What visitors should type to get here, if not the address that they have reached. */
  publicAddress?: { host: string; port?: number };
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

/** For a room that nobody gave flags for. */
export function roomSetup(game: Game, options: Options = {}): MatchSetup {
  return {
    game,
    players: standIns(game),
    options: defaultOptions(game.rules.options, options),
    seed: anySeed(),
    speed: 1,
  };
}
