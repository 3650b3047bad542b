// Pong. rules.ts is the whole game, with spin.ts for the mode in which a ball curves. flight.ts forecasts the ball for
// the AIs (controllers/) and the picture (view/). opponents.ts has the gauntlet's eight, and model/ has the polynomial
// that `train` evolves.

import type { Strategy } from '../../engine/controller.ts';
import type { Options } from '../../engine/options.ts';
import { PaddleSteering } from '../../engine/paddle-steering.ts';
import { MIRRORED, ON_ICE, type Twist } from '../challenges.ts';
import type { Game, SeatControllers } from '../game.ts';
import type { Range } from '../report.ts';
import { evolved } from './controllers/evolved.ts';
import { easy, edge, naive, normal } from './controllers/followers.ts';
import { hard } from './controllers/hard.ts';
import { master } from './controllers/master/master.ts';
import { learningFor } from './learning.ts';
import { createController, degreeOf, format, parse, raise } from './model/polynomial.ts';
import { createTrial, drawTrials, scales } from './model/trials.ts';
import { observer } from './observer.ts';
import { OPPONENTS } from './opponents.ts';
import { FIELD, PADDLE, PADDLE_STRIDE, type PongState, rules } from './rules.ts';
import { blend } from './view/blend.ts';
import { view } from './view/view.ts';

type PongResult = { winner: string | null; points: number[]; returns: number[] };

const pointRange = ({ points }: Options): Range => ({ least: 0, most: Number(points) });

function controllersFor(seat: number): SeatControllers<PongState> {
  return {
    strategies: [easy, normal, hard, naive, edge, evolved, master],
    standIn: normal,
    easiest: easy,
    createSteering: () =>
      new PaddleSteering({
        height: PADDLE.height,
        stride: PADDLE_STRIDE,
        fieldHeight: FIELD.height,
        centre: (state) => state.paddles[seat],
      }),
  };
}

const SPIN = { mode: 'spin' };
const against = (place: number): Strategy<PongState> => OPPONENTS[place].strategy;
const TWISTS: readonly (readonly Twist<PongState>[])[] = [
  [
    { name: 'first to three', options: { ...SPIN, points: 3 }, against: against(4) },
    { name: 'a quarter faster', options: SPIN, against: against(1), speed: 1.25 },
    { name: 'most points in three minutes', options: { ...SPIN, points: 99 }, against: against(3) },
    { name: 'against a trained model', options: SPIN, against: evolved },
    { name: 'against the champion', options: SPIN, against: against(7) },
  ],
  [
    {
      name: 'in fog',
      about: 'Fog hides the middle of the court, so read the ball early.',
      options: SPIN,
      against: against(0),
      handicap: 'fog',
    },
    {
      name: 'no curves, half as fast again',
      about: 'Only the tip of the paddle wins a point.',
      options: { points: 5 },
      against: normal,
      speed: 1.5,
    },
    { ...MIRRORED, options: SPIN, against: against(0) },
    {
      name: 'one minute',
      about: 'Long rallies waste time. Go for winners.',
      options: { ...SPIN, points: 99 },
      against: against(2),
      seconds: 60,
    },
    { ...ON_ICE, options: SPIN, against: against(1) },
    {
      name: 'find the weakness',
      about: 'This opponent returns nearly all, but for one kind of shot.',
      options: { ...SPIN, points: 3 },
      against: against(6),
    },
  ],
];

export const pong: Game<PongState, PongResult> = {
  rules,
  controllers: [controllersFor(0), controllersFor(1)],
  report: {
    details: ({ points, returns }) => ({ points: [...points], returns: [...returns] }),
    margin: ({ points }) => points[0] - points[1],
    widestMargin: ({ points }) => Number(points),
    measures: [
      {
        key: 'winRate',
        title: 'wins',
        of: ({ winner }) => [+(winner === 'p1'), +(winner === 'p2')],
        isShare: true,
        countsForfeits: true,
      },
      { key: 'points', title: 'points', of: ({ points }) => points, range: pointRange },
      { key: 'returns', title: 'returns', of: ({ returns }) => returns },
      {
        key: 'returnRate',
        title: 'balls returned',
        of: ({ returns }) => returns,
        isShare: true,
        misses: { of: ({ points }) => points.toReversed(), range: pointRange },
      },
    ],
  },
  observer,
  learning: [learningFor(0), learningFor(1)],
  ui: {
    title: 'Pong',
    aliases: [],
    summary: 'Two paddles, one ball, first to ten',
    seatTitles: ['Left', 'Right'],
    howToPlay: ({ mode }) => [
      ...(mode === 'spin' ? ['Move as you hit, and the ball curves the way you moved.'] : []),
      'Hit with the tip of the paddle for a steep return.',
      'Every hit makes the ball faster.',
    ],
    view,
    blend,
    marks: { point: 'point', win: 'point' },
    cues: {
      paddle: { sound: 'paddle' },
      curve: { sound: 'curve' },
      wall: { sound: 'wall' },
      point: { sound: 'point', big: true },
      win: { sound: 'win', big: true },
    },
  },
  gauntlet: { options: SPIN, opponents: OPPONENTS },
  twists: TWISTS,
  party: {
    name: 'duels',
    about: 'Spin Pong, all at once. Move as you hit to curve the ball. Your points count, less those against you.',
    kind: 'pairs',
    options: () => ({ ...SPIN, points: 99 }),
    seconds: 45,
  },
  models: {
    parse,
    format,
    createController,
    degreeOf,
    raise,
    scales,
    createTrial,
    drawTrials,
    defaultDegree: 4,
    judgedBy: ['winRate', 'returnRate'],
  },
};
