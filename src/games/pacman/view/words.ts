// What the game says in each mode: its help, its banners and its end card.
import type { Options } from '../../../engine/options.ts';
import { thousands } from '../../../gfx/text.ts';
import type { Banner, Moment, View } from '../../../gfx/view.ts';
import { MEDALS, medalFor } from '../rules/rush.ts';
import type { PacmanState } from '../rules/state.ts';

const STEERING = 'Press a turn early and it is kept. A human ghost steers Blinky, in red.';
const TARGETS = MEDALS.map(({ name, score }) => `${name} ${thousands(score)}`).join(', ');

export function howToPlay({ mode }: Options): string[] {
  if (mode !== 'rush') return ['Pac-Man eats every dot, and after an energizer the ghosts too.', STEERING];
  return [
    `Score in three minutes: ${TARGETS}.`,
    'Clear the left or the right half, and eat the fruit to fill it again.',
    'Dots gain 10 for every 60 eaten. A death undoes that, and costs 10 s.',
    STEERING,
  ];
}

function rushResult(score: number): Banner {
  const [won, next] = [medalFor(score), MEDALS.find((medal) => score < medal.score)];
  const short = next ? `, ${thousands(next.score - score)} short of ${next.name}` : '';
  return { title: won ? `${won.name.toUpperCase()} MEDAL!` : 'TIME UP', lines: [`${thousands(score)} points${short}`] };
}

export function banner(moment: Moment, { score, level, lives, rush }: PacmanState): Banner | undefined {
  if (moment === 'start') {
    if (!rush) return { title: 'PAC-MAN', lines: ['Eat every dot'] };
    return {
      title: 'PAC-MAN RUSH',
      lines: ['Three minutes. A death costs 10 s', 'Clear a half, and the fruit refills it'],
    };
  }
  if (moment !== 'over') return undefined;
  if (rush) return rushResult(score);
  return { title: lives > 0 ? 'YOU WIN!' : 'GAME OVER', lines: [`${thousands(score)} points, level ${level}`] };
}

export function summary({ score, level, rush }: PacmanState, [name]: readonly string[]): string {
  const scored = `${name} scored ${thousands(score)}`;
  return rush ? `${scored} in a rush: ${medalFor(score)?.name ?? 'no'} medal` : `${scored}, on level ${level}`;
}

export const stats: View<PacmanState>['stats'] = {
  count: (counts, { type }) => {
    counts[type] = (counts[type] ?? 0) + 1;
    if (type === 'energizer' || type === 'ghost') counts.chain = type === 'ghost' ? (counts.chain ?? 0) + 1 : 0;
    counts.bestChain = Math.max(counts.bestChain ?? 0, counts.chain ?? 0);
  },
  describe: ({ ghost = 0, bestChain = 0, fruit = 0 }, { rush }) => [
    `Ghosts eaten ${ghost}`,
    ...(rush ? [`Refills ${rush.refills}`, `Deaths ${rush.deaths}`] : [`Best combo ${bestChain}`, `Fruit ${fruit}`]),
  ],
};
