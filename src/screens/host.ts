import type { Profile } from '../play/profile.ts';
import type { Replay } from '../replay/replay.ts';
import type { Settings } from '../store/settings.ts';

interface Loudspeaker {
  effect(name: string): void;
  music(name: string | undefined): void;
  silence(): void;
}

/** What a session needs from whatever runs it: this machine, or a server. */
export interface Host extends Omit<Profile, 'name'> {
  loginName: string;
  /** Set where records go by key, so that nobody can take another's name in the settings. */
  nameIsFixed?: boolean;
  /** On a server: the whole command with which a friend would ask for these words. */
  commandFor?(words: string): string;
  /** On a server: whether others are kept from watching and challenging this person. */
  isHidden?: boolean;
  /** Opens one of the store's replays. */
  watch?(name: string): void;
  /** Saves the seconds up to a tick, by default the last, of a replay or of one of the store's by its name. */
  saveGif?(replay: Replay | string, until?: number): void;
  /** Absent when the person is not at this machine. */
  speaker?: Loudspeaker;
  /** Absent when settings last only for the session. */
  remember?(changes: Partial<Settings>): Promise<unknown>;
  /** The person has touched a key or the mouse. */
  active?(): void;
  /** Ctrl-C, Ctrl-\ or Ctrl-Z, which raw mode delivers as keys. */
  signal(name: 'SIGINT' | 'SIGQUIT' | 'SIGTSTP'): void;
  end(error?: unknown): void;
}
