// Power-ups: their drift to the paddle, and what they do.
import { type GameEvent, TICKS_PER_SECOND } from '../../../engine/rules.ts';
import {
  type BricksState,
  type Campaign,
  type Drop,
  FACE_X,
  type Power,
  paddleHeight,
  type TimedPower,
} from '../state.ts';
import { columnStart, FIELD, ROWS } from '../wall.ts';
import { damage } from './damage.ts';
import { CAMPAIGN_LAYOUT } from './walls.ts';

/** An event names a power by its place here. */
export const POWERS: readonly Power[] = ['wide', 'balls', 'pierce', 'laser', 'life'];
export const SECONDS: Readonly<Record<TimedPower, number>> = { wide: 15, pierce: 6, laser: 8 };
export const DROP = { width: 16, height: 11, speed: 120 } as const;
export const BOLT_SPEED = 480;
export const MAX_LIVES = 5;
const BALLS = 3;
const SPREAD = 55;
const TICKS_PER_BOLT = 30;
const CATCH_X = FACE_X + DROP.width / 2;

export function ticksToPaddle({ x }: Drop): number {
  return (Math.max(0, x - CATCH_X) * TICKS_PER_SECOND) / DROP.speed;
}

function grant(state: BricksState, campaign: Campaign, power: Power): void {
  const { ball } = state;
  if (power === 'life') state.lives = Math.min(state.lives + 1, MAX_LIVES);
  else if (power !== 'balls') campaign.powers[power] = SECONDS[power] * TICKS_PER_SECOND;
  else {
    // New balls leave from the paddle, so that none is lost as soon as it is won.
    for (let vy = SPREAD; campaign.spares.length < BALLS - 1; vy = -vy)
      campaign.spares.push({ x: FACE_X, y: state.paddle, vx: Math.abs(ball.vx), vy, clanks: 0 });
  }
}

function driftDrops(state: BricksState, campaign: Campaign, events?: GameEvent[]): void {
  const reach = (paddleHeight(state) + DROP.height) / 2;
  campaign.drops = campaign.drops.filter((drop) => {
    drop.x -= DROP.speed / TICKS_PER_SECOND;
    if (drop.x > CATCH_X || Math.abs(drop.y - state.paddle) > reach) return drop.x > 0;
    grant(state, campaign, drop.power);
    events?.push({ type: 'power-up', x: drop.x, y: drop.y, value: POWERS.indexOf(drop.power) });
    return false;
  });
}

function flyBolts(state: BricksState, campaign: Campaign, events?: GameEvent[]): void {
  campaign.bolts = campaign.bolts.filter((bolt) => {
    // A tick's move is shorter than a brick is wide.
    bolt.x += BOLT_SPEED / TICKS_PER_SECOND;
    if (bolt.x < CAMPAIGN_LAYOUT.front) return true;
    const place = columnStart(CAMPAIGN_LAYOUT, bolt.x) + Math.floor((bolt.y * ROWS) / FIELD.height);
    if (!state.wall[place]) return bolt.x < FIELD.width;
    damage(state, campaign, place, events);
    return false;
  });
}

export function stepPowers(state: BricksState, campaign: Campaign, events?: GameEvent[]): void {
  const { powers } = campaign;
  if (powers.laser > 0 && powers.laser % TICKS_PER_BOLT === 0) {
    campaign.bolts.push({ x: FACE_X, y: state.paddle });
    events?.push({ type: 'laser', x: FACE_X, y: state.paddle, value: 0 });
  }
  if (powers.wide > 0) powers.wide--;
  if (powers.pierce > 0) powers.pierce--;
  if (powers.laser > 0) powers.laser--;
  if (campaign.drops.length > 0) driftDrops(state, campaign, events);
  if (campaign.bolts.length > 0) flyBolts(state, campaign, events);
}
