/** Someone in a room. It stays the same object while they drop and rejoin. */
export interface Member {
  readonly name: string;
  /** Whether their link has gone, or gone quiet. Call `Room.notePresence` when this changes. */
  readonly away: boolean;
  /** The key that owns their name, if one does. */
  readonly key?: string;
}
