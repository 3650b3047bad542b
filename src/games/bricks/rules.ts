// Played sideways: the paddle is on the left. Positions are centres, and speeds are per second.

import { type Command, DY, directionOf } from '../../engine/command.ts';
import { type Box, clamp, sweep } from '../../engine/geometry.ts';
import type { Options } from '../../engine/options.ts';
import { between, cloneRandom, createRandom, fraction, type Random } from '../../engine/random.ts';
import type { Input, Rules, Status } from '../../engine/rules.ts';
import { type GameEvent, TICKS_PER_SECOND } from '../../engine/rules.ts';
import { buildWall, countBricks, FIELD, PLACES, WALL_FRONT, type Wall } from './wall.ts';

export const PADDLE = { left: 5, width: 5, height: 30, speed: 250 } as const;
export const BALL_SIZE = 6;
export const PADDLE_STRIDE = PADDLE.speed / TICKS_PER_SECOND;
export const REACH = (PADDLE.height + BALL_SIZE) / 2;
export const FACE_X = PADDLE.left + PADDLE.width + BALL_SIZE / 2;
export const LIVES = 3;
const RADIUS = BALL_SIZE / 2;
const PACE_PER_LEVEL = 0.08;

type Phase = 'serve' | 'play' | 'level-cleared' | 'won' | 'lost';

const STATUS: Readonly<Record<Exclude<Phase, 'play'>, Status>> = {
  serve: { ticks: 50, waits: 'pause' },
  'level-cleared': { ticks: TICKS_PER_SECOND },
  won: 'over',
  lost: 'over',
};

export interface BricksState {
  phase: Phase;
  ball: { x: number; y: number; vx: number; vy: number };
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
}

function create(seed: number, options: Options): BricksState {
  const random = createRandom(seed);
  const wall = buildWall(random);
  const progress = { bricks: countBricks(wall), score: 0, lives: LIVES, level: 1, ticks: 0 };
  return { phase: 'serve', ...startingPlaces(), wall, ...progress, endless: options.endless === 1, random };
}

function startingPlaces(): Pick<BricksState, 'ball' | 'paddle'> {
  return { ball: { x: FIELD.width / 2, y: FIELD.height / 2, vx: 0, vy: 0 }, paddle: FIELD.height / 2 };
}

export function clone(state: BricksState, reseed?: number): BricksState {
  return { ...state, ball: { ...state.ball }, wall: [...state.wall], random: cloneRandom(state.random, reseed) };
}

export function isOver({ phase }: BricksState): boolean {
  return phase === 'won' || phase === 'lost';
}

export function paddleAfter(y: number, strides: number): number {
  return clamp(y + strides * PADDLE_STRIDE, PADDLE.height / 2, FIELD.height - PADDLE.height / 2);
}

export function paddleBox({ paddle }: BricksState): Box {
  return { x: PADDLE.left + PADDLE.width / 2, y: paddle, width: PADDLE.width, height: PADDLE.height };
}

function movePaddle(state: BricksState, commands: readonly Command[]): void {
  state.paddle = paddleAfter(state.paddle, DY[directionOf(commands[0], 0)]);
}

/** The seconds of flight in one tick. Later levels of an endless game fit in more. */
export function flightTime({ level }: BricksState): number {
  return (1 + PACE_PER_LEVEL * (level - 1)) / TICKS_PER_SECOND;
}

export function step(state: BricksState, { commands, waiting }: Input, events?: GameEvent[]): void {
  if (isOver(state)) return;
  if (waiting) {
    movePaddle(state, commands);
    return;
  }
  state.ticks++;
  if (state.phase === 'level-cleared') {
    const wall = buildWall(state.random);
    const next = { phase: 'serve', wall, bricks: state.bricks + countBricks(wall), level: state.level + 1 };
    Object.assign(state, next, startingPlaces());
    return;
  }
  movePaddle(state, commands);
  if (state.phase === 'serve') serve(state);
  let time = flightTime(state);
  if (flyInTheOpen(state.ball, time)) return;
  while (time > 0 && state.phase === 'play') time -= flyStraight(state, time, events);
  if (state.ball.x < 0) loseLife(state, events);
}

function withSpeed(vy: number, slowest: number, fastest: number): number {
  return (vy < 0 ? -1 : 1) * clamp(Math.abs(vy), slowest, fastest);
}

function serve(state: BricksState): void {
  const { ball, random } = state;
  ball.vx = (state.lives < LIVES ? 175 : 150) * (fraction(random) < 0.5 ? -1 : 1);
  ball.vy = withSpeed(between(random, -50, 50), 15, 50);
  state.phase = 'play';
}

/** Most ticks are far from anything that the ball could meet. Returns whether this one was. */
function flyInTheOpen(ball: BricksState['ball'], time: number): boolean {
  const x = ball.x + ball.vx * time;
  const y = ball.y + ball.vy * time;
  const betweenEnds = Math.min(x, ball.x) > FACE_X + 1 && Math.max(x, ball.x) < WALL_FRONT - BALL_SIZE;
  if (!betweenEnds || y < BALL_SIZE || y > FIELD.height - BALL_SIZE) return false;
  ball.x = x;
  ball.y = y;
  return true;
}

/** Moves the ball for `time`, or as far as its first bounce. Returns the time that took. */
function flyStraight(state: BricksState, time: number, events?: GameEvent[]): number {
  const { ball, wall } = state;
  const toFloor = ((ball.vy < 0 ? RADIUS : FIELD.height - RADIUS) - ball.y) / ball.vy;
  const toEnd = ((ball.vx < 0 ? FACE_X : FIELD.width - RADIUS) - ball.x) / ball.vx;
  const passedPaddle = ball.vx < 0 && ball.x <= FACE_X;
  let taken = Math.max(0, Math.min(time, toFloor, passedPaddle ? time : toEnd));
  let brick = -1;
  let face: 'x' | 'y' | undefined;
  if (Math.max(ball.x, ball.x + ball.vx * taken) >= WALL_FRONT - RADIUS) {
    const reachY = Math.abs(ball.vy * taken) + PLACES[0].height / 2 + BALL_SIZE;
    for (let place = 0; place < wall.length; place++) {
      if (!wall[place] || Math.abs(PLACES[place].y - ball.y) > reachY) continue;
      const contact = sweep(ball, BALL_SIZE, ball.vx * taken, ball.vy * taken, PLACES[place]);
      if (!contact) continue;
      [brick, face] = [place, contact.axis];
      taken *= contact.time;
    }
  }
  ball.x += ball.vx * taken;
  ball.y += ball.vy * taken;
  if (brick >= 0) breakBrick(state, brick, events);
  else if (toFloor <= taken) face = 'y';
  else if (toEnd <= taken && ball.vx > 0) face = 'x';
  else if (toEnd <= taken && !passedPaddle) meetPaddle(state, events);
  else if (passedPaddle && sweep(ball, BALL_SIZE, 0, 0, paddleBox(state))) {
    // Too late to return: it only glances off the paddle's end.
    ball.vy = Math.abs(ball.vy) * (ball.y < state.paddle ? -1 : 1);
  }
  if (face === 'x') ball.vx = -ball.vx;
  if (face === 'y') ball.vy = -ball.vy;
  return taken;
}

function meetPaddle(state: BricksState, events?: GameEvent[]): void {
  const { ball } = state;
  const offset = (ball.y - state.paddle) / REACH;
  ball.x = FACE_X;
  if (Math.abs(offset) > 1) return;
  ball.vx = -ball.vx;
  // Adding, where Pong sets: otherwise a flat serve, or a tight follower, could loop for ever.
  ball.vy = withSpeed(ball.vy + 100 * offset, 20, 150);
  events?.push({ type: 'paddle', x: ball.x, y: ball.y, value: 0 });
}

function breakBrick(state: BricksState, place: number, events?: GameEvent[]): void {
  const { x, y } = PLACES[place];
  events?.push({ type: 'brick', x, y, value: place });
  state.wall[place] = 0;
  if (++state.score < state.bricks) return;
  state.phase = state.endless ? 'level-cleared' : 'won';
  events?.push({ type: 'victory', x, y, value: 0 });
}

function loseLife(state: BricksState, events?: GameEvent[]): void {
  state.phase = --state.lives > 0 ? 'serve' : 'lost';
  events?.push({ type: state.lives > 0 ? 'life-lost' : 'game-over', x: 0, y: state.ball.y, value: 0 });
  Object.assign(state, startingPlaces());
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
      type: 'switch',
      default: 0,
    },
  ],
  create,
  clone,
  step,
  status: ({ phase }) => (phase === 'play' ? phase : STATUS[phase]),
  returns: ({ score }) => [score],
};
