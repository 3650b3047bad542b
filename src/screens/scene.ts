import type { LimitedView } from '../games/party.ts';
import { playerName } from '../games/players.ts';
import type { Scene } from '../gfx/view.ts';
import type { Prediction } from '../live/lag-predictor.ts';
import type { LiveMatch } from '../live/live-match.ts';

export function namesOf({ seats }: LiveMatch): string[] {
  return seats.map(({ player }) => playerName(player));
}

/** What a live match looks like now. The rest is what differs from one viewer to the next. */
export function sceneOf(
  { match, effects, stage }: LiveMatch,
  own: Omit<Scene, 'state' | 'effects' | 'interludeTicks'>,
  { ahead, limitedView }: { ahead?: Prediction; limitedView?: LimitedView } = {},
): Scene {
  const interludeTicks = 'ticks' in stage ? stage.ticks : 0;
  if (!limitedView)
    return { state: ahead?.state ?? match.state, effects: ahead?.effects ?? effects, interludeTicks, ...own };
  return {
    ...own,
    state: ahead?.state ?? limitedView.conceal(match.state),
    effects: effects.filter((effect) => limitedView.sees(match.state, effect)),
    interludeTicks,
    isConcealed: true,
    intents: undefined,
    best: undefined,
  };
}
