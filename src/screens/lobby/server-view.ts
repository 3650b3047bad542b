// What the lobby's screens know of the server, and can ask of it.
import type { Strategy } from '../../engine/controller.ts';
import type { Options } from '../../engine/options.ts';
import type { Game } from '../../games/game.ts';
import type { Replay } from '../../replay/replay.ts';
import type { Member } from '../../rooms/member.ts';
import type { Room } from '../../rooms/room.ts';
import type { Ladder } from '../../store/ladder.ts';
import type { Session } from '../session.ts';

export interface Person extends Member {
  readonly session: Session;
  readonly isHidden: boolean;
}

/** The server as one visitor sees it. An action that is refused throws a Failure. */
export interface Lobby {
  readonly ladder: Ladder | undefined;
  /** The host's, for a seat of a game. */
  readonly bots: ((game: Game, seat: number) => readonly Strategy[]) | undefined;
  people(): readonly Person[];
  rooms(): readonly Room[];
  /** Whether the room was opened for anyone, and not for a friend. */
  isPublic(room: Room): boolean;
  isOwnName(name: string): boolean;
  /** Set while a match that the visitor dropped from waits for them. */
  rejoinAction(): (() => void) | undefined;
  /** Someone who dropped from the room gets their place back, even if they ask to watch. */
  enter(room: Room, watch: boolean): void;
  openRoom(game: Game, options: Options): void;
  /** Goes to a party that is open to anyone, or opens one. */
  joinParty(): void;
  /** Opens a room, and invites the person to it. */
  challenge(person: Person, game: Game, options: Options): void;
  /** By an id from the ladder's results. */
  replay(id: string): Replay;
}
