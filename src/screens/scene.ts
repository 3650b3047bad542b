import { playerName } from '../games/players.ts';
import type { Scene } from '../gfx/view.ts';
import type { LiveMatch } from '../live/live-match.ts';

/** What a live match looks like now. `own` is what differs from one viewer to the next. */
export function sceneOf({ match, effects, stage, seats }: LiveMatch, own: Partial<Scene> = {}): Scene {
  const names = seats.map(({ player }) => playerName(player));
  return { state: match.state, effects, interludeTicks: 'ticks' in stage ? stage.ticks : 0, names, hints: [], ...own };
}
