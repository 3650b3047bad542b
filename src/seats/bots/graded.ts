// How the library, in a bot's own process, learns that the bot is being graded.
import { lstatSync, readlinkSync } from 'node:fs';

export interface GradedSeat {
  game: string;
  seat: number;
  /** The built-in controller in the other seat, if it is one. */
  opponent?: string;
}

export const GRADED_VARIABLE = 'ARCADE_GRADED';
/** In the sandbox, a link that reads as that variable does. A bot can change its environment, but not this. */
export const GRADED_LINK = '/arcade-graded';

export function gradedSeat(): GradedSeat | undefined {
  const isSandboxed = lstatSync(GRADED_LINK, { throwIfNoEntry: false });
  const text = isSandboxed ? readlinkSync(GRADED_LINK) : process.env[GRADED_VARIABLE];
  return text ? JSON.parse(text) : undefined;
}
