import { PaddleSteering } from '../../engine/paddle-steering.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import type { Game } from '../game.ts';
import { HUMAN } from '../players.ts';
import { easy } from './controllers/easy.ts';
import { hard } from './controllers/hard.ts';
import { normal } from './controllers/normal.ts';
import { observer } from './observer.ts';
import { type BricksState, PADDLE, PADDLE_STRIDE, rules } from './rules.ts';
import { view } from './view.ts';
import { FIELD } from './wall.ts';

type BricksResult = { score: number; bricks: number; cleared: boolean; lives: number };

export const bricks: Game<BricksState, BricksResult> = {
  rules,
  controllers: [
    {
      strategies: [easy, normal, hard],
      standIn: normal,
      default: HUMAN,
      createSteering: () =>
        new PaddleSteering({
          height: PADDLE.height,
          stride: PADDLE_STRIDE,
          fieldHeight: FIELD.height,
          centre: ({ paddle }) => paddle,
        }),
    },
  ],
  report: {
    details: ({ score, bricks, lives }) => ({ bricks, cleared: score === bricks, lives }),
    measures: [
      { key: 'score', title: 'score', of: ({ score }) => score },
      { key: 'cleared', title: 'cleared', of: ({ cleared }) => Number(cleared), outOf: () => 1 },
      { key: 'lives', title: 'lives left', of: ({ lives }) => lives },
    ],
  },
  observer,
  ui: {
    title: 'Brick Breaker',
    aliases: ['brick-breaker', 'breakout'],
    summary: 'Three columns of bricks, three lives',
    seatTitles: ['Paddle'],
    howToPlay: () => ['Break every brick. A ball that passes you costs a life.', 'Hit off-centre to steer the ball.'],
    view,
    music: 'bricks-music',
    cues: {
      paddle: { sound: 'paddle' },
      brick: { sound: 'explosion' },
      'life-lost': { sound: 'life-lost', big: true },
      victory: { sound: 'victory', big: true },
      'game-over': { sound: 'game-over', big: true },
    },
    restartAfter: ({ phase }) => (phase === 'won' ? 1 : 3) * TICKS_PER_SECOND,
  },
};
