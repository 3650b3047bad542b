import { type Command, DY, directionOf } from '../../engine/command.ts';
import type { Options } from '../../engine/options.ts';
import { between, createRandom, fraction } from '../../engine/random.ts';
import { type GameEvent, type Input, type Rules, type Status, TICKS_PER_SECOND } from '../../engine/rules.ts';
import { playCampaign } from './campaign/play.ts';
import { freshRally, SERVE_SPEED } from './campaign/rally.ts';
import { hitsOf, isBreakable, planWall, WALLS } from './campaign/walls.ts';
import { fly } from './flight.ts';
import {
  type BricksBall,
  type BricksPhase,
  type BricksState,
  clone,
  FACE_X,
  isOver,
  LIVES,
  paddleAfter,
  withSpeed,
} from './state.ts';
import { buildWall, countBricks, FIELD } from './wall.ts';

const STATUS: Readonly<Record<Exclude<BricksPhase, 'play'>, Status>> = {
  serve: { ticks: 50, waits: 'pause' },
  'level-cleared': { ticks: TICKS_PER_SECOND },
  won: 'over',
  lost: 'over',
};
const PADDLE_SERVE: Status = { ticks: TICKS_PER_SECOND, waits: 'serve' };

function create(seed: number, options: Options): BricksState {
  const inCampaign = options.mode === 'campaign';
  const state: BricksState = {
    phase: 'serve',
    ball: restingBall(inCampaign),
    paddle: FIELD.height / 2,
    wall: [],
    bricks: 0,
    score: 0,
    lives: LIVES,
    level: inCampaign ? Number(options.level ?? 1) : 1,
    endless: !inCampaign && options.endless === 1,
    ticks: 0,
    random: createRandom(seed),
    campaign: inCampaign ? { plan: '', left: 0, cleared: 0, lastBricksTicks: 0, ...freshRally() } : undefined,
  };
  raiseWall(state);
  return state;
}

function restingBall(onPaddle: boolean): BricksBall {
  return { x: onPaddle ? FACE_X + 2 : FIELD.width / 2, y: FIELD.height / 2, vx: 0, vy: 0, clanks: 0 };
}

function raiseWall(state: BricksState): void {
  const { campaign, level, random } = state;
  if (campaign) {
    campaign.plan = planWall(level, random);
    campaign.left = [...campaign.plan].filter(isBreakable).length;
    campaign.lastBricksTicks = 0;
  }
  state.wall = campaign ? [...campaign.plan].map(hitsOf) : buildWall(random);
  state.bricks += campaign ? campaign.left : countBricks(state.wall);
}

function resetRally(state: BricksState): void {
  state.ball = restingBall(state.campaign !== undefined);
  state.paddle = FIELD.height / 2;
  if (state.campaign) Object.assign(state.campaign, freshRally());
}

function movePaddle(state: BricksState, commands: readonly Command[]): void {
  state.paddle = paddleAfter(state.paddle, DY[directionOf(commands[0], 0)]);
  if (state.campaign && state.phase === 'serve') state.ball.y = state.paddle;
}

export function step(state: BricksState, { commands, waiting }: Input, events?: GameEvent[]): void {
  if (isOver(state)) return;
  if (waiting) {
    movePaddle(state, commands);
    return;
  }
  state.ticks++;
  if (state.phase === 'level-cleared') {
    state.level++;
    state.phase = 'serve';
    raiseWall(state);
    resetRally(state);
    return;
  }
  movePaddle(state, commands);
  if (state.phase === 'serve') serve(state);
  if (state.campaign) playCampaign(state, state.campaign, events);
  else fly(state, state.ball, events);
  if (state.ball.x < 0 && state.phase === 'play') loseLife(state, events);
}

function serve(state: BricksState): void {
  const { ball, random } = state;
  if (state.campaign) ball.vx = SERVE_SPEED;
  else ball.vx = (state.lives < LIVES ? 175 : 150) * (fraction(random) < 0.5 ? -1 : 1);
  ball.vy = withSpeed(between(random, -50, 50), 15, 50);
  state.phase = 'play';
}

function loseLife(state: BricksState, events?: GameEvent[]): void {
  state.phase = --state.lives > 0 ? 'serve' : 'lost';
  events?.push({ type: state.lives > 0 ? 'life-lost' : 'game-over', x: 0, y: state.ball.y, value: 0 });
  resetRally(state);
}

function status({ phase, campaign }: BricksState): Status {
  if (phase === 'play') return phase;
  return campaign && phase === 'serve' ? PADDLE_SERVE : STATUS[phase];
}

export const rules: Rules<BricksState> = {
  id: 'bricks',
  version: 1,
  kind: 'score',
  seats: [{ id: 'p1', pieces: 1 }],
  options: [
    {
      name: 'endless',
      summary: 'keep score and lives from level to level, each one faster',
      modes: ['classic'],
      type: 'switch',
      default: 0,
    },
    {
      name: 'mode',
      summary: 'the way to play',
      type: 'word',
      default: 'classic',
      words: ['classic', 'campaign'],
      about: { classic: 'Three columns of bricks, three lives', campaign: 'Twelve walls, with combos and power-ups' },
    },
    {
      name: 'level',
      summary: 'the wall to start on',
      modes: ['campaign'],
      type: 'number',
      default: 1,
      range: [1, WALLS.length],
    },
  ],
  create,
  clone,
  step,
  status,
  returns: ({ score }) => [score],
  fingerprint: ({ ball, paddle, lives, random }) => [ball.x, ball.y, paddle, lives, random.bits],
};
