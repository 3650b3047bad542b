// Captions, banners and the stats of a match.
import type { Banner, Moment, View } from '../../../gfx/view.ts';
import { BRICK_POINTS } from '../campaign/damage.ts';
import { WALLS } from '../campaign/walls.ts';
import { type BricksState, LIVES } from '../state.ts';

const wallOf = (level: number): string => `${level} of ${WALLS.length}`;

export function caption(state: BricksState, ascii: boolean, narrow: boolean): string {
  const { campaign, endless, level, score } = state;
  const lives = (ascii ? '*' : '♥').repeat(state.lives).padEnd(LIVES, ascii ? '.' : '·');
  if (narrow) return `${campaign ? `${level}/${WALLS.length} ` : ''}${score} ${lives}`;
  const stage = campaign ? `wall ${level}/${WALLS.length}  ` : endless ? `level ${level}  ` : '';
  return `${stage}score ${score}  lives ${lives}`;
}

function campaignBanner(moment: Moment, { phase, score, lives, level }: BricksState): Banner {
  const wall = `Wall ${wallOf(level)}`;
  const { name } = WALLS[level - 1];
  if (moment === 'start') return { title: 'CAMPAIGN', lines: [`${wall}: ${name}`, 'Catch what the bricks drop.'] };
  if (phase === 'won') return { title: 'YOU WIN!', lines: ['The last wall is down', `Final score ${score}`] };
  if (phase === 'lost') return { title: 'GAME OVER', lines: [`${wall}: ${name}`, `Final score ${score}`] };
  if (moment === 'serve') return { title: name.toUpperCase(), lines: [`${wall} · Lives ${lives}`] };
  return { title: 'PAUSED', lines: [`${wall} · Score ${score} · Lives ${lives}`] };
}

export function banner(moment: Moment, state: BricksState): Banner {
  if (state.campaign) return campaignBanner(moment, state);
  const { phase, score, lives, level } = state;
  if (moment === 'start') return { title: 'BRICK BREAKER', lines: ['Welcome! Break every brick.'] };
  if (phase === 'won') return { title: 'YOU WIN!', lines: [`All ${score} bricks broken`] };
  if (phase === 'lost') return { title: 'GAME OVER', lines: [`Final score ${score}`] };
  const lost = phase === 'serve' && lives < LIVES && level === 1 ? ['The ball got past you'] : [];
  return {
    title: 'PAUSED',
    lines: [...lost, `${level > 1 ? `Level ${level} · ` : ''}Score ${score} · Lives ${lives}`],
  };
}

export const stats: View<BricksState>['stats'] = {
  count: (stats, { type, value }) => {
    stats.combo = type === 'brick' ? (stats.combo ?? 0) + 1 : type === 'smash' ? value / BRICK_POINTS : 0;
    stats.bestCombo = Math.max(stats.bestCombo ?? 0, stats.combo);
    if (type === 'paddle') stats.returns = (stats.returns ?? 0) + 1;
    if (type === 'power-up') stats.powerUps = (stats.powerUps ?? 0) + 1;
  },
  describe: ({ bestCombo = 0, returns = 0, powerUps = 0 }, { campaign }) => [
    `Best combo ${bestCombo}`,
    campaign ? `Power-ups ${powerUps}` : `Returns ${returns}`,
  ],
};

export function summary({ score, level, campaign }: BricksState, [name]: readonly string[]): string {
  const stage = campaign ? `, on wall ${wallOf(level)}` : level > 1 ? `, on level ${level}` : '';
  return `${name} scored ${score}${stage}`;
}
