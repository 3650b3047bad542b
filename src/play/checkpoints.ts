import type { LiveMatch } from '../live/live-match.ts';

/** A crash loses no more than this much of a score. */
const CHECKPOINT_MS = 1000;

/** Calls `save` soon after each change in the first seat's return. Returns the way to stop. */
export function checkpoints(live: LiveMatch, save: () => void): () => void {
  let saved = 0;
  let timer: NodeJS.Timeout | undefined;
  const earned = (): number => live.match.rules.returns(live.match.state)[0];
  const look = (): void => {
    timer = undefined;
    if (earned() === saved) return;
    saved = earned();
    timer = setTimeout(look, CHECKPOINT_MS);
    save();
  };
  const stopListening = live.listen({ changed: () => timer ?? look() });
  return () => {
    stopListening();
    clearTimeout(timer);
  };
}
