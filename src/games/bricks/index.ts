// Brick Breaker, played sideways. rules.ts steps the state (state.ts), and flight.ts bounces the ball off the wall
// (wall.ts). The campaign adds its walls, damage and power-ups in campaign/. The AIs (controllers/) look ahead by
// stepping a copy (forecast.ts).

import type { Options } from '../../engine/options.ts';
import { PaddleSteering } from '../../engine/paddle-steering.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import { MIRRORED, ON_ICE, type Twist } from '../challenges.ts';
import type { Game } from '../game.ts';
import { HUMAN } from '../players.ts';
import { farRange } from '../report.ts';
import { BRICK_POINTS, MAX_COMBO } from './campaign/damage.ts';
import { MAX_LIVES } from './campaign/powers.ts';
import { mostBricks, WALLS } from './campaign/walls.ts';
import { easy } from './controllers/easy.ts';
import { hard } from './controllers/hard.ts';
import { master } from './controllers/master/master.ts';
import { normal } from './controllers/normal.ts';
import { learning } from './learning.ts';
import { observer } from './observer.ts';
import { rules } from './rules.ts';
import { type BricksState, LIVES, PADDLE, PADDLE_STRIDE } from './state.ts';
import { blend } from './view/blend.ts';
import { wallIcon } from './view/stages.ts';
import { view } from './view/view.ts';
import { FIELD, PLACES } from './wall.ts';

type BricksResult = { score: number; bricks: number; cleared: boolean; lives: number; walls?: number };

const CLASSIC_HELP = ['Break every brick. A ball that passes you costs a life.', 'Hit off-centre to steer the ball.'];
const CAMPAIGN_HELP = [
  'Clear twelve walls. Hit off-centre to steer the ball.',
  'Each brick before the next return is worth more, up to x8.',
  'A number is the hits that a brick takes. Steel stays, and ** blows up.',
  'Catch W wide, 3 balls, P pierce, L laser and + a life.',
];

const from = (level: number): Options => ({ mode: 'campaign', level });

const TWISTS: readonly (readonly Twist<BricksState>[])[] = [
  [
    { name: 'a quarter faster', options: from(1), speed: 1.25 },
    ...[5, 9, 3, 7].map((level) => ({ name: `from wall ${level}`, options: from(level) })),
  ],
  [
    { ...MIRRORED, options: from(1) },
    { ...ON_ICE, options: from(2) },
    { name: 'one minute', about: 'Get behind the wall, or light the fuse.', options: from(7), seconds: 60 },
    {
      name: 'in fog',
      about: 'Fog hides the middle of the field, so read the ball early.',
      options: from(3),
      handicap: 'fog',
    },
    {
      name: 'bare bricks, faster and faster',
      about: 'There are no power-ups, and no last wall.',
      options: { endless: 1 },
      speed: 1.25,
    },
  ],
];

export const bricks: Game<BricksState, BricksResult> = {
  rules,
  controllers: [
    {
      strategies: [easy, normal, hard, master],
      standIn: normal,
      easiest: easy,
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
    details: ({ phase, score, bricks, lives, campaign }) =>
      campaign
        ? { bricks, cleared: phase === 'won', lives, walls: campaign.cleared }
        : { bricks, cleared: score === bricks, lives },
    measures: [
      {
        key: 'score',
        title: 'score',
        of: ({ score }) => score,
        range: ({ mode, endless }) =>
          mode === 'campaign' || endless ? farRange(0) : { least: 0, most: PLACES.length },
      },
      { key: 'cleared', title: 'cleared', of: ({ cleared }) => Number(cleared), isShare: true },
      {
        key: 'lives',
        title: 'lives left',
        of: ({ lives }) => lives,
        range: ({ mode }) => ({ least: 0, most: mode === 'campaign' ? MAX_LIVES : LIVES }),
      },
    ],
  },
  observer,
  learning: [learning],
  ui: {
    title: 'Brick Breaker',
    aliases: ['brick-breaker', 'breakout'],
    summary: 'Three columns of bricks, three lives',
    seatTitles: ['Paddle'],
    howToPlay: ({ mode }) => (mode === 'campaign' ? CAMPAIGN_HELP : CLASSIC_HELP),
    view,
    blend,
    music: 'bricks-music',
    marks: { 'life-lost': 'death', 'game-over': 'death', victory: 'level' },
    cues: {
      paddle: { sound: 'paddle' },
      brick: { sound: 'explosion' },
      smash: { sound: 'explosion' },
      crack: { sound: 'crack' },
      clank: { sound: 'clank' },
      blast: { sound: 'blast' },
      laser: { sound: 'laser' },
      'power-up': { sound: 'power-up' },
      'life-lost': { sound: 'life-lost', big: true },
      victory: { sound: 'victory', big: true },
      'game-over': { sound: 'game-over', big: true },
    },
    restartAfter: ({ phase }) => (phase === 'won' ? 1 : 3) * TICKS_PER_SECOND,
  },
  campaign: {
    mode: 'campaign',
    option: 'level',
    noun: 'wall',
    stages: WALLS.map(({ name }, at) => ({
      name,
      icon: () => wallIcon(at + 1),
      mostPoints: () => mostBricks(at + 1) * BRICK_POINTS * MAX_COMBO,
    })),
    standingOf: ({ level, campaign }) => ({ stage: level, cleared: campaign?.cleared ?? 0 }),
  },
  twists: TWISTS,
  party: {
    name: 'race',
    about: 'All get the same wall. If you run out of lives you start again, and your best run counts.',
    kind: 'race',
    options: (seed) => from([1, 3, 5, 7][seed % 4]),
    seconds: 90,
  },
};
