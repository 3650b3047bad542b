import { playerName } from '../games/game.ts';
import type { Scene } from '../gfx/view.ts';
import type { Room } from '../room/room.ts';

/** What a room looks like now. `own` is what differs from one viewer to the next. */
export function sceneOf({ match, effects, stageTicks, seats }: Room, own: Partial<Scene> = {}): Scene {
  const names = seats.map(({ player }) => playerName(player));
  return { state: match.state, effects, interludeTicks: stageTicks, names, hints: [], ...own };
}
