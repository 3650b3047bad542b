/** What the host can change with flags. */
export interface Limits {
  maxClients: number;
  maxPerAddress: number;
  maxRooms: number;
  /** Seconds from connecting until a game or the menu is open. */
  loginTimeout: number;
  /** Seconds without a key or the mouse. */
  idleTimeout: number;
  /** How many hard-thinking AIs may play at once. One at --speed 2 counts as two. Their time is limited too. */
  maxThinkers: number;
}

/** For one core: see docs/performance.md. */
export const DEFAULT_LIMITS: Limits = {
  maxClients: 300,
  maxPerAddress: 16,
  maxRooms: 300,
  loginTimeout: 120,
  idleTimeout: 1800,
  maxThinkers: 32,
};

/** Open at once, as in sshd. */
export const MAX_CHANNELS = 10;
export const MAX_REFUSALS = 10;
export const MAX_COMMAND = 300;
export const MAX_SPEED = 4;
export const MAX_ROOM_NAME = 16;
export const MAX_WINDOW = { width: 300, height: 100 } as const;
