import type { Runtime } from '../live/live-match.ts';
import type { Shelf } from '../replay/shelf.ts';
import type { DailyFile } from '../store/daily.ts';
import type { ScoreFile } from '../store/scores.ts';
import type { Settings } from '../store/settings.ts';

interface Loudspeaker {
  effect(name: string): void;
  music(name: string | undefined): void;
  silence(): void;
}

/** What a session needs from whatever runs it: this machine, or a server. */
export interface Host {
  runtime: Runtime;
  loginName: string;
  /** Set where records go by key, so that nobody can take another's name in the settings. */
  nameIsFixed?: boolean;
  scores: Pick<ScoreFile, 'read' | 'update'>;
  /** `who` is what the daily challenge knows this person by. */
  daily: { file: Pick<DailyFile, 'read' | 'update'>; who: string };
  /** Absent where no replays are kept. `watch` opens one of the shelf's. */
  shelf?: Shelf;
  watch?(name: string): void;
  /** Absent when the person is not at this machine. */
  speaker?: Loudspeaker;
  /** Absent when settings last only for the session. */
  remember?(changes: Partial<Settings>): Promise<unknown>;
  /** The person has touched a key or the mouse. */
  active?(): void;
  /** Something went wrong that play can go on without. */
  warn(error: unknown): void;
  /** Ctrl-C, Ctrl-\ or Ctrl-Z, which raw mode delivers as keys. */
  signal(name: 'SIGINT' | 'SIGQUIT' | 'SIGTSTP'): void;
  end(error?: unknown): void;
}
