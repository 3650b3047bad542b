import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import type { BotMessages, Observer } from '../game.ts';
import { BOLT_SPEED, DROP } from './campaign/powers.ts';
import { isPulling } from './campaign/pull.ts';
import { GAIN, TOP_SPEED } from './campaign/rally.ts';
import { EMPTY, EXPLOSIVE, isBreakable, kindOf, STEEL, WALLS } from './campaign/walls.ts';
import { rules } from './rules.ts';
import {
  BALL_SIZE,
  type BricksBall,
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

/** `base` is its speed before the pace is applied, which cannot be worked back without rounding. */
type SeenBall = BricksBall & { base: number[] };

interface Message extends Pick<BricksState, 'score' | 'lives' | 'level' | 'phase'> {
  tick: number;
  ball: SeenBall;
  paddle: { y: number };
  bricks: number[];
  totalBricks: number;
}

interface CampaignMessage extends Pick<Campaign, 'drops' | 'bolts' | 'powers' | 'combo' | 'pace' | 'lastBricksTicks'> {
  kinds: string[];
  hits: number[];
  balls: SeenBall[];
  wallsCleared: number;
}

function ballSeen(state: BricksState, { x, y, vx, vy, clanks }: BricksBall): SeenBall {
  const pace = flightTime(state) * TICKS_PER_SECOND;
  return { x, y, vx: vx * pace, vy: vy * pace, base: [vx, vy], clanks };
}

function campaignSeen(state: BricksState, campaign: Campaign, bricks: readonly number[]): object {
  const { plan, drops, bolts, powers, combo, pace, lastBricksTicks, cleared } = campaign;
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
    pace,
    lastBricksTicks,
    wallsCleared: cleared,
  };
}

const ballFrom = ({ x, y, base: [vx, vy], clanks }: SeenBall): BricksBall => ({ x, y, vx, vy, clanks });

function campaignFrom(
  { bricks, kinds, balls, wallsCleared, ...seen }: Message & CampaignMessage,
  places: number,
): Campaign {
  const { drops, bolts, powers, combo, pace, lastBricksTicks } = seen;
  // All that the rules ask of a standing brick's mark is whether it is steel or explosive.
  const marks = new Array<string>(places).fill(EMPTY);
  for (const [at, place] of bricks.entries())
    marks[place] = ['1', '2', STEEL, EXPLOSIVE].find((mark) => kindOf(mark) === kinds[at]) ?? '1';
  return {
    plan: marks.join(''),
    left: marks.filter(isBreakable).length,
    cleared: wallsCleared,
    lastBricksTicks,
    spares: balls.slice(1).map(ballFrom),
    drops,
    bolts,
    powers,
    combo,
    pace,
  };
}

function restore({ message, options, seed }: BotMessages): BricksState {
  const seen = message as Message & CampaignMessage;
  const { tick, ball, paddle, bricks, totalBricks, score, lives, level, phase } = seen;
  const fresh = rules.create(seed, options);
  const wall = fresh.wall.map(() => 0);
  for (const [at, place] of bricks.entries()) wall[place] = fresh.campaign ? seen.hits[at] : 1;
  const campaign = fresh.campaign && campaignFrom(seen, wall.length);
  // The copy shares nothing with the message.
  return rules.clone({
    ...fresh,
    phase,
    ball: ballFrom(ball),
    paddle: paddle.y,
    wall,
    bricks: totalBricks,
    score,
    lives,
    level,
    ticks: tick,
    campaign,
  });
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
    const { ball, paddle, wall, score, lives, level, phase, campaign } = state;
    const bricks = [...wall.keys()].filter((place) => wall[place]);
    return {
      ball: ballSeen(state, ball),
      paddle: { y: paddle },
      bricks,
      score,
      lives,
      level,
      phase,
      totalBricks: state.bricks,
      ...(campaign && campaignSeen(state, campaign, bricks)),
    };
  },
  restore,
};
