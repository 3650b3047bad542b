import { createHash } from 'node:crypto';

/** Stands for a rated replay's id, where that would be broken across lines. */
export const shortReplayId = (id: string): string => createHash('sha256').update(id).digest('hex').slice(0, 10);
