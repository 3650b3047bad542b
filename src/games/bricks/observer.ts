import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import type { Observer } from '../game.ts';
import { BOLT_SPEED, DROP } from './campaign/powers.ts';
import { isPulling } from './campaign/pull.ts';
import { GAIN, TOP_SPEED } from './campaign/rally.ts';
import { kindOf, WALLS } from './campaign/walls.ts';
import {
  BALL_SIZE,
  type Ball,
  type BricksState,
  ballsOf,
  type Campaign,
  FACE_X,
  flightTime,
  layoutOf,
  PADDLE,
  paddleHeight,
} from './state.ts';
import { FIELD } from './wall.ts';

function ballSeen(state: BricksState, { x, y, vx, vy }: Ball): object {
  const pace = flightTime(state) * TICKS_PER_SECOND;
  return { x, y, vx: vx * pace, vy: vy * pace };
}

function campaignSeen(state: BricksState, campaign: Campaign, bricks: readonly number[]): object {
  const { plan, drops, bolts, powers, combo } = campaign;
  return {
    paddle: { y: state.paddle, height: paddleHeight(state) },
    kinds: bricks.map((place) => kindOf(plan[place])),
    hits: bricks.map((place) => state.wall[place]),
    balls: ballsOf(state).map((ball) => ballSeen(state, ball)),
    drops: drops.map((drop) => ({ ...drop })),
    bolts: bolts.map((bolt) => ({ ...bolt })),
    powers: { ...powers },
    combo,
    pulling: isPulling(campaign),
  };
}

export const observer: Observer<BricksState> = {
  constants: (state) => ({
    field: FIELD,
    paddle: { width: PADDLE.width, height: paddleHeight(state), speed: PADDLE.speed, hitX: FACE_X },
    ball: { size: BALL_SIZE, ...(state.campaign && { gain: GAIN, maxSpeed: TOP_SPEED }) },
    places: layoutOf(state).places,
    ...(state.campaign && { walls: WALLS.length, drop: DROP, bolt: { speed: BOLT_SPEED } }),
  }),
  observe: (state) => {
    const { ball, paddle, wall, score, lives, level, campaign } = state;
    const bricks = [...wall.keys()].filter((place) => wall[place]);
    return {
      ball: ballSeen(state, ball),
      paddle: { y: paddle },
      ...{ bricks, score, lives, level },
      ...(campaign && campaignSeen(state, campaign, bricks)),
    };
  },
};
