// Played sideways: the paddle is on the left. Positions are centres, and speeds are per second.

import { type Box, clamp, type Point } from '../../engine/geometry.ts';
import { cloneRandom, type Random } from '../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import { CAMPAIGN_LAYOUT } from './campaign/walls.ts';
import { CLASSIC_LAYOUT, FIELD, type Wall, type WallLayout } from './wall.ts';

export const PADDLE = { left: 5, width: 5, height: 30, speed: 250 } as const;
export const BALL_SIZE = 6;
export const PADDLE_STRIDE = PADDLE.speed / TICKS_PER_SECOND;
export const FACE_X = PADDLE.left + PADDLE.width + BALL_SIZE / 2;
export const LIVES = 3;
/** The campaign's ball is faster, so its paddle is taller. */
const CAMPAIGN_PADDLE_HEIGHT = 36;
const PACE_PER_LEVEL = 0.08;

export type BricksPhase = 'serve' | 'play' | 'level-cleared' | 'won' | 'lost';

export interface BricksBall extends Point {
  vx: number;
  vy: number;
  /** How often it has hit steel since it last met the paddle. */
  clanks: number;
}

export const TIMED_POWERS = ['wide', 'pierce', 'laser'] as const;
export type TimedPower = (typeof TIMED_POWERS)[number];
export type Power = TimedPower | 'balls' | 'life';

export interface Drop extends Point {
  power: Power;
}

export interface Campaign {
  /** The wall as it was built: a character for each place. */
  plan: string;
  /** Bricks still to break. Steel is not counted. */
  left: number;
  /** Walls cleared. */
  cleared: number;
  /** The balls besides the state's own, which is always the next to reach the paddle. */
  spares: BricksBall[];
  drops: Drop[];
  bolts: Point[];
  /** Ticks left. */
  powers: Record<TimedPower, number>;
  combo: number;
  /** The balls' speed, over that of a serve. */
  pace: number;
  /** Ticks of play since only the last few bricks were left. */
  lastBricksTicks: number;
}

export interface BricksState {
  phase: BricksPhase;
  ball: BricksBall;
  paddle: number;
  wall: Wall;
  /** How many bricks there have been, in all levels so far. */
  bricks: number;
  score: number;
  lives: number;
  level: number;
  endless: boolean;
  ticks: number;
  random: Random;
  campaign: Campaign | undefined;
}

function cloneBall({ x, y, vx, vy, clanks }: BricksBall): BricksBall {
  return { x, y, vx, vy, clanks };
}

function cloneCampaign(campaign: Campaign): Campaign {
  return {
    ...campaign,
    spares: campaign.spares.map(cloneBall),
    drops: campaign.drops.map((drop) => ({ ...drop })),
    bolts: campaign.bolts.map((bolt) => ({ ...bolt })),
    powers: { ...campaign.powers },
  };
}

/** Field by field: spread copies take other shapes, which halves the speed of a search. */
export function clone(state: BricksState, reseed?: number): BricksState {
  return {
    phase: state.phase,
    ball: cloneBall(state.ball),
    paddle: state.paddle,
    wall: state.wall.slice(),
    bricks: state.bricks,
    score: state.score,
    lives: state.lives,
    level: state.level,
    endless: state.endless,
    ticks: state.ticks,
    random: cloneRandom(state.random, reseed),
    campaign: state.campaign && cloneCampaign(state.campaign),
  };
}

export function isOver({ phase }: BricksState): boolean {
  return phase === 'won' || phase === 'lost';
}

export function layoutOf({ campaign }: BricksState): WallLayout {
  return campaign ? CAMPAIGN_LAYOUT : CLASSIC_LAYOUT;
}

export function ballsOf({ ball, campaign }: BricksState): BricksBall[] {
  return [ball, ...(campaign?.spares ?? [])];
}

/** The centre's range is the same at any height, so that steering is too. A tall paddle's end slides into the wall. */
export function paddleAfter(y: number, strides: number): number {
  return clamp(y + strides * PADDLE_STRIDE, PADDLE.height / 2, FIELD.height - PADDLE.height / 2);
}

export function paddleHeight({ campaign }: BricksState): number {
  if (!campaign) return PADDLE.height;
  return CAMPAIGN_PADDLE_HEIGHT * (campaign.powers.wide > 0 ? 1.5 : 1);
}

/** How far from the paddle's centre a ball is still returned. */
export function reachOf(state: BricksState): number {
  return (paddleHeight(state) + BALL_SIZE) / 2;
}

/** The part of the paddle that is on the field. */
export function paddleBox(state: BricksState): Box {
  const height = paddleHeight(state);
  const above = Math.max(0, height / 2 - state.paddle);
  const below = Math.max(0, state.paddle + height / 2 - FIELD.height);
  const y = state.paddle + (above - below) / 2;
  return { x: PADDLE.left + PADDLE.width / 2, y, width: PADDLE.width, height: height - above - below };
}

/** The seconds of flight in one tick. A faster ball fits in more. */
export function flightTime({ level, campaign }: BricksState): number {
  return (campaign ? campaign.pace : 1 + PACE_PER_LEVEL * (level - 1)) / TICKS_PER_SECOND;
}

export function withSpeed(vy: number, slowest: number, fastest: number): number {
  return (vy < 0 ? -1 : 1) * clamp(Math.abs(vy), slowest, fastest);
}
