import { PaddleSteering } from '../../engine/paddle-steering.ts';
import { type Interlude, TICKS_PER_SECOND } from '../../engine/rules.ts';
import { type Game, HUMAN } from '../game.ts';
import { bots } from './bots.ts';
import { easy } from './controllers/easy.ts';
import { hard } from './controllers/hard.ts';
import { normal } from './controllers/normal.ts';
import {
  type BricksState,
  clone,
  create,
  isOver,
  movePaddle,
  PADDLE,
  PADDLE_STRIDE,
  type Phase,
  step,
} from './rules.ts';
import { view } from './view.ts';
import { FIELD } from './wall.ts';

type BricksResult = { score: number; bricks: number; cleared: boolean; lives: number };

const INTERLUDES: Partial<Record<Phase, Interlude>> = {
  serve: { ticks: 50, waits: 'pause' },
  'level-cleared': { ticks: TICKS_PER_SECOND },
};

export const bricks: Game<BricksState, BricksResult> = {
  id: 'bricks',
  aliases: ['brick-breaker', 'breakout'],
  title: 'Brick Breaker',
  summary: 'Three columns of bricks, three lives',
  howToPlay: ['Break every brick. A ball that passes you costs a life.', 'Hit off-centre to steer the ball.'],
  options: [{ name: 'endless', summary: 'keep score and lives from level to level, each one faster', usual: 0 }],
  seats: [
    {
      id: 'p1',
      title: 'Paddle',
      strategies: [easy, normal, hard],
      standIn: normal.name,
      usual: HUMAN,
      createSteering: () =>
        new PaddleSteering({
          height: PADDLE.height,
          stride: PADDLE_STRIDE,
          fieldHeight: FIELD.height,
          centre: ({ paddle }) => paddle,
        }),
    },
  ],
  create,
  clone,
  step,
  isOver,
  warmUp: (state, commands) => state.phase === 'serve' && movePaddle(state, commands),
  interlude: ({ phase }) => INTERLUDES[phase],
  restartAfter: ({ phase }) => (phase === 'won' ? 1 : 3) * TICKS_PER_SECOND,
  result: ({ score, bricks, lives }) => ({ score, bricks, cleared: score === bricks, lives }),
  measures: [
    { key: 'score', title: 'score', of: ({ score }) => score },
    { key: 'cleared', title: 'cleared', of: ({ cleared }) => Number(cleared), outOf: () => 1 },
    { key: 'lives', title: 'lives left', of: ({ lives }) => lives },
  ],
  view,
  bots,
  music: 'bricks-music',
  cues: {
    paddle: { sound: 'paddle' },
    brick: { sound: 'explosion' },
    'life-lost': { sound: 'life-lost', big: true },
    victory: { sound: 'victory', big: true },
    'game-over': { sound: 'game-over', big: true },
  },
};
