// What a hit does to a brick.
import { fraction, pick } from '../../../engine/random.ts';
import type { GameEvent } from '../../../engine/rules.ts';
import type { BricksBall, BricksState, Campaign, Power } from '../state.ts';
import { ROWS } from '../wall.ts';
import { isPulling } from './pull.ts';
import { CAMPAIGN_LAYOUT, EXPLOSIVE, STEEL, WALLS } from './walls.ts';

export const BRICK_POINTS = 10;
export const MAX_COMBO = 8;
const DROP_CHANCE = 1 / 6;
const COMMON: readonly Power[] = ['wide', 'balls', 'pierce', 'laser'];
const LIFE_CHANCE = 0.03;
/** Steel gives way to a ball that has hit steel this often on one trip, so no ball can be trapped. */
const MAX_CLANKS = 8;

function report(events: GameEvent[] | undefined, type: string, place: number, value: number): void {
  const { x, y } = CAMPAIGN_LAYOUT.places[place];
  events?.push({ type, x, y, value });
}

/** A ball hits a brick. Returns whether it bounces. */
export function strike(
  state: BricksState,
  campaign: Campaign,
  ball: BricksBall,
  place: number,
  events?: GameEvent[],
): boolean {
  if (campaign.plan[place] !== STEEL && campaign.powers.pierce > 0) {
    smash(state, campaign, place, events);
    return false;
  }
  // The pull would otherwise draw the ball into the same steel for ever.
  if (campaign.plan[place] === STEEL && (++ball.clanks >= MAX_CLANKS || isPulling(campaign))) {
    state.wall[place] = 0;
    report(events, 'crack', place, 0);
  } else damage(state, campaign, place, events);
  return true;
}

/** One hit, from a ball or a bolt. */
export function damage(state: BricksState, campaign: Campaign, place: number, events?: GameEvent[]): void {
  if (campaign.plan[place] === STEEL) report(events, 'clank', place, 0);
  else if (state.wall[place] > 1) report(events, 'crack', place, --state.wall[place]);
  else smash(state, campaign, place, events);
}

function smash(state: BricksState, campaign: Campaign, place: number, events?: GameEvent[]): void {
  const { random } = state;
  state.wall[place] = 0;
  campaign.combo = Math.min(campaign.combo + 1, MAX_COMBO);
  state.score += BRICK_POINTS * campaign.combo;
  report(events, 'smash', place, BRICK_POINTS * campaign.combo);
  if (fraction(random) < DROP_CHANCE) {
    const { x, y } = CAMPAIGN_LAYOUT.places[place];
    campaign.drops.push({ x, y, power: fraction(random) < LIFE_CHANCE ? 'life' : pick(random, COMMON) });
  }
  if (--campaign.left === 0) {
    campaign.cleared++;
    state.phase = state.level < WALLS.length ? 'level-cleared' : 'won';
    report(events, 'victory', place, 0);
  }
  if (campaign.plan[place] === EXPLOSIVE) explode(state, campaign, place, events);
}

function explode(state: BricksState, campaign: Campaign, place: number, events?: GameEvent[]): void {
  report(events, 'blast', place, 0);
  const row = place % ROWS;
  for (const beside of [place - ROWS, place, place + ROWS]) {
    for (let near = beside - Math.min(1, row); near <= beside + Math.min(1, ROWS - 1 - row); near++)
      if (state.wall[near] && campaign.plan[near] !== STEEL) smash(state, campaign, near, events);
  }
}
