/** What the host can change with flags. These are for one core: see docs/performance.md. */
export const DEFAULT_LIMITS = {
  maxClients: 300,
  maxPerAddress: 16,
  maxRooms: 300,
  /** Seconds from connecting until a game or the menu is open. */
  loginTimeout: 120,
  /** Seconds without a key or the mouse. */
  idleTimeout: 1800,
  /** How many hard-thinking AIs may play at once. One at --speed 2 counts as two. Their time is limited too. */
  maxThinkers: 32,
};
export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** Open at once, as in sshd. */
export const MAX_CHANNELS = 10;
export const MAX_REFUSALS = 10;
export const MAX_COMMAND = 300;
export const MAX_SPEED = 4;
export const MAX_ROOM_NAME = 16;
export const MAX_WINDOW = { width: 300, height: 100 } as const;
