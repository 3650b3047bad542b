import type { ParsedKey } from 'ssh2';
import type { MatchSetup } from '../live/live-match.ts';
import type { MatchRequest } from '../screens/join.ts';
import type { DailyFile } from '../store/daily.ts';
import type { ScoreFile } from '../store/scores.ts';
import type { Settings } from '../store/settings.ts';
import type { Limits } from './limits.ts';
import type { Load } from './load.ts';
import type { RoomRegistry } from './room-registry.ts';

/** What a visitor's command line asks for. With no match it is the menu. */
export interface RemoteRequest {
  settings: Partial<Settings>;
  color: boolean;
  match?: MatchRequest;
  /** The date of a daily challenge. */
  daily?: string;
  room?: { name: string; setup: MatchSetup };
}

export interface ServerSetup {
  hostKey: Buffer;
  /** Without these, anyone may play. */
  authorizedKeys?: readonly ParsedKey[];
  limits: Limits;
  scores: ScoreFile;
  daily: DailyFile;
  /** Returns text for a request for help, and throws a Failure for all that a visitor may not do. */
  readCommand(line: string): RemoteRequest | string;
  log(line: string): void;
}

/** What all connections share. */
export interface ServerContext extends ServerSetup {
  registry: RoomRegistry;
  load: Load;
}
