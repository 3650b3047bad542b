import { PaddleSteering } from '../../engine/paddle-steering.ts';
import type { Interlude, Seat } from '../../engine/rules.ts';
import type { Game } from '../game.ts';
import { bots } from './bots.ts';
import { easy } from './controllers/easy.ts';
import { edge } from './controllers/edge.ts';
import { evolved } from './controllers/evolved.ts';
import { hard } from './controllers/hard.ts';
import { naive } from './controllers/naive.ts';
import { normal } from './controllers/normal.ts';
import { createController, degreeOf, format, parse, raise } from './model/polynomial.ts';
import { createTrial, drawTrials, scales } from './model/sparring.ts';
import { clone, create, FIELD, isOver, movePaddles, PADDLE, PADDLE_STRIDE, type PongState, step } from './rules.ts';
import { view } from './view.ts';

type PongResult = { winner: string | null; points: number[]; returns: number[] };

const SERVE: Interlude = { ticks: 50, waits: 'serve' };

function seat(index: number, title: string): Seat<PongState> {
  return {
    id: `p${index + 1}`,
    title,
    strategies: [easy, normal, hard, naive, edge, evolved],
    standIn: normal.name,
    createSteering: () =>
      new PaddleSteering({
        height: PADDLE.height,
        stride: PADDLE_STRIDE,
        fieldHeight: FIELD.height,
        centre: (state) => state.paddles[index],
      }),
  };
}

export const pong: Game<PongState, PongResult> = {
  id: 'pong',
  aliases: [],
  title: 'Pong',
  summary: 'Two paddles, one ball, first to ten',
  howToPlay: ['Hit with the tip of the paddle for a steep return.', 'Every hit makes the ball faster.'],
  options: [{ name: 'points', summary: 'points that win the match', usual: 10, range: [1, 99] }],
  seats: [seat(0, 'Left'), seat(1, 'Right')],
  create,
  clone,
  step,
  isOver,
  warmUp: movePaddles,
  interlude: (state) => (state.server >= 0 ? SERVE : undefined),
  result: (state) => ({
    winner: isOver(state) ? (state.points[0] > state.points[1] ? 'p1' : 'p2') : null,
    points: [...state.points],
    returns: [...state.returns],
  }),
  measures: [
    { key: 'winRate', title: 'wins', of: ({ winner }) => [+(winner === 'p1'), +(winner === 'p2')], outOf: () => 1 },
    { key: 'points', title: 'points', of: ({ points }) => points },
    { key: 'returns', title: 'returns', of: ({ returns }) => returns },
    {
      key: 'returnRate',
      title: 'balls returned',
      of: ({ returns }) => returns,
      outOf: ({ returns, points }) => [returns[0] + points[1], returns[1] + points[0]],
    },
  ],
  view,
  bots,
  models: {
    ...{ parse, format, createController, degreeOf, raise, scales, drawTrials },
    usualDegree: 4,
    createTrial: (weights, random) => createTrial(pong, weights, random),
    judgedBy: ['returnRate', 'winRate'],
  },
  cues: {
    paddle: { sound: 'paddle' },
    wall: { sound: 'wall' },
    point: { sound: 'point', big: true },
    win: { sound: 'win', big: true },
  },
};
