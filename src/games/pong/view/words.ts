// The banners and the stats of a match.

import type { Banner, Moment, View } from '../../../gfx/view.ts';
import type { PongState } from '../rules.ts';

export function banner(moment: Moment, state: PongState, names: readonly string[]): Banner | undefined {
  if (moment === 'paused' || moment === 'serve') return undefined;
  const side = (seat: number): string => (names[0] === names[1] ? ['Left', 'Right'][seat] : names[seat]);
  const [left, right] = state.points;
  const goal = `First to ${state.pointsToWin}`;
  if (moment === 'start')
    return state.curves
      ? { title: 'SPIN PONG', lines: [goal, 'Move as you hit to curve it'] }
      : { title: 'PONG', lines: [goal] };
  return {
    title: 'GAME OVER',
    lines: [`${side(left > right ? 0 : 1)} wins ${Math.max(left, right)}–${Math.min(left, right)}`],
  };
}

export const stats: View<PongState>['stats'] = {
  count: (stats, { type, value: seat }) => {
    if (type === 'curve') stats[`curves${seat}`] = (stats[`curves${seat}`] ?? 0) + 1;
    else if (type !== 'wall') stats.rally = type === 'paddle' ? (stats.rally ?? 0) + 1 : 0;
    stats.longest = Math.max(stats.longest ?? 0, stats.rally ?? 0);
  },
  describe: ({ longest = 0, curves0 = 0, curves1 = 0 }, { returns, curves }) => [
    `Longest rally ${longest}`,
    curves ? `Curves ${curves0}–${curves1}` : `Returns ${returns[0]}–${returns[1]}`,
  ],
};
