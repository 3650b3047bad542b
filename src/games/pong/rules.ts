// Positions are centres, y grows downward, and speeds are per second.

import { type Command, DY, directionOf } from '../../engine/command.ts';
import { type Box, clamp, reflect, sweep } from '../../engine/geometry.ts';
import type { Options } from '../../engine/options.ts';
import { between, cloneRandom, createRandom, type Random } from '../../engine/random.ts';
import { type GameEvent, type Input, type Interlude, type Rules, TICKS_PER_SECOND } from '../../engine/rules.ts';
import { SPIN, spinFrom, spinShare, swingAfter } from './spin.ts';

export const FIELD = { width: 432, height: 243 } as const;
export const PADDLE = { width: 5, height: 20, margin: 10, speed: 200 } as const;
export const BALL = { size: 4, maxSpeed: 1200, slopeNoise: 0.05 } as const;

export const SPIN_SERVE = 220;

export const PADDLE_STRIDE = PADDLE.speed / TICKS_PER_SECOND;
const PADDLE_INSET = PADDLE.margin + PADDLE.width / 2;
export const PADDLE_X: readonly number[] = [PADDLE_INSET, FIELD.width - PADDLE_INSET];
/** The ball's x when it touches each paddle's face. */
const FACE_INSET = PADDLE.margin + PADDLE.width + BALL.size / 2;
export const FACE_X: readonly number[] = [FACE_INSET, FIELD.width - FACE_INSET];
/** How far from a paddle's centre the ball's centre can be and still touch. */
export const REACH = (PADDLE.height + BALL.size) / 2;
const NEAR_PADDLE = BALL.maxSpeed / TICKS_PER_SECOND + PADDLE.width + BALL.size;
const OPEN_FIELD = FIELD.width / 2 - PADDLE_INSET - NEAR_PADDLE - 1;
export const TICK = 1 / TICKS_PER_SECOND;
export const TOP = BALL.size / 2;
export const BOTTOM = FIELD.height - TOP;

const SERVE: Interlude = { ticks: 50, waits: 'moment' };

export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface PongState {
  /** Whether the mode is `spin`. Otherwise `spin` and `swings` stay 0. */
  curves: boolean;
  ball: Ball;
  spin: number;
  paddles: number[];
  /** How each paddle has moved of late: down if positive. */
  swings: number[];
  points: number[];
  returns: number[];
  pointsToWin: number;
  /** The seat whose serve the next step is, or -1 in a rally. */
  server: number;
  random: Random;
}

function create(seed: number, options: Options): PongState {
  return {
    curves: options.mode === 'spin',
    ball: { x: FIELD.width / 2, y: FIELD.height / 2, vx: 0, vy: 0 },
    spin: 0,
    paddles: [FIELD.height / 2, FIELD.height / 2],
    swings: [0, 0],
    points: [0, 0],
    returns: [0, 0],
    pointsToWin: Number(options.points),
    server: 0,
    random: createRandom(seed),
  };
}

function clone(state: PongState, reseed?: number): PongState {
  return {
    ...state,
    ball: { ...state.ball },
    paddles: [...state.paddles],
    swings: [...state.swings],
    points: [...state.points],
    returns: [...state.returns],
    random: cloneRandom(state.random, reseed),
  };
}

export function isOver({ points, pointsToWin }: PongState): boolean {
  return points[0] >= pointsToWin || points[1] >= pointsToWin;
}

/** What a hit multiplies the speed across by. */
export function gainOf({ curves }: PongState): number {
  return curves ? 1.08 : 1.06;
}

export function paddleAfter(y: number, strides: number): number {
  return clamp(y + strides * PADDLE_STRIDE, PADDLE.height / 2, FIELD.height - PADDLE.height / 2);
}

export function paddleBox(state: PongState, seat: number): Box {
  return { x: PADDLE_X[seat], y: state.paddles[seat], width: PADDLE.width, height: PADDLE.height };
}

function movePaddles({ paddles }: PongState, commands: readonly Command[]): void {
  paddles[0] = paddleAfter(paddles[0], DY[directionOf(commands[0], 0)]);
  paddles[1] = paddleAfter(paddles[1], DY[directionOf(commands[1], 0)]);
}

/** The height of a ball that would be at `freeY` if there were no walls. */
export function betweenWalls(freeY: number): number {
  return reflect(freeY, TOP, BOTTOM);
}

/** Flat from the paddle's centre, 45 degrees from its tip. */
export function returnSlope(ballY: number, paddleY: number): number {
  return clamp((ballY - paddleY) / REACH, -1, 1);
}

/** Sends a ball away from a seat's face, and returns its spin. */
export function launch(ball: Ball, seat: number, speed: number, slope: number, swing: number): number {
  const spin = spinFrom(swing, speed);
  ball.x = FACE_X[seat];
  ball.vx = seat === 0 ? speed : -speed;
  ball.vy = speed * slope - SPIN.kick * spin;
  return spin;
}

/** The speed across at which the ball will leave the next paddle. */
export function returnSpeed(state: PongState): number {
  return Math.min(Math.abs(state.ball.vx) * gainOf(state), BALL.maxSpeed);
}

/** The part of a step that only `spin` has. It comes before anything moves. */
function swingAndBend(state: PongState, commands: readonly Command[]): void {
  const { ball, paddles, swings } = state;
  for (let seat = 0; seat < 2; seat++) {
    const moved = paddleAfter(paddles[seat], DY[directionOf(commands[seat], 0)]) - paddles[seat];
    swings[seat] = swingAfter(swings[seat], moved);
  }
  const gained = state.spin * spinShare(ball.vx);
  ball.vy += gained;
  state.spin -= gained;
}

function step(state: PongState, { commands, waiting }: Input, events?: GameEvent[]): void {
  if (state.server >= 0 && isOver(state)) return;
  if (state.curves) swingAndBend(state, commands);
  movePaddles(state, commands);
  if (waiting) return;
  if (state.server >= 0) serve(state);
  const { ball } = state;
  const y = ball.y + ball.vy * TICK;
  // Most ticks are far from anything that the ball could meet.
  if (y > TOP + 1 && y < BOTTOM - 1 && Math.abs(ball.x - FIELD.width / 2) < OPEN_FIELD) {
    ball.x += ball.vx * TICK;
    ball.y = y;
  } else flyNearThings(state, events);
}

function flyNearThings(state: PongState, events?: GameEvent[]): void {
  const { ball } = state;
  const seat = ball.vx < 0 ? 0 : 1;
  let canTouch = Math.abs(ball.x - PADDLE_X[seat]) < NEAR_PADDLE;
  // A wall can bend the path within a tick, so each straight stretch is swept by itself.
  let time = TICK;
  while (time > 0) {
    const toWall = ball.vy === 0 ? Infinity : ((ball.vy < 0 ? TOP : BOTTOM) - ball.y) / ball.vy;
    const free = Math.min(time, toWall);
    const contact = canTouch && sweep(ball, BALL.size, ball.vx * free, ball.vy * free, paddleBox(state, seat));
    const stretch = contact ? free * contact.time : free;
    const inFront = (FACE_X[seat] - ball.x) * ball.vx >= 0;
    ball.x += ball.vx * stretch;
    ball.y = clamp(ball.y + ball.vy * stretch, TOP, BOTTOM);
    if (contact) {
      if (inFront && contact.axis === 'x') {
        returnBall(state, seat, events);
        return;
      }
      glanceOff(ball, state.paddles[seat]);
      state.spin = 0;
      canTouch = false;
    } else if (toWall <= time) {
      ball.vy = -ball.vy;
      // A wall mirrors the whole curve, so the ball never hops along it.
      if (state.spin !== 0) state.spin = -state.spin;
      events?.push({ type: 'wall', x: ball.x, y: ball.y, value: 0 });
    }
    time -= stretch;
  }
  if (ball.x < 0 || ball.x > FIELD.width) scorePoint(state, 1 - seat, events);
}

function serve(state: PongState): void {
  const speed = state.curves ? SPIN_SERVE : between(state.random, 140, 200);
  state.ball.vx = speed * (state.server === 0 ? 1 : -1);
  state.ball.vy = between(state.random, -50, 50);
  state.server = -1;
}

/** A ball that is already past the face is pushed off the paddle's end, and still lost. */
function glanceOff(ball: Ball, paddleY: number): void {
  const side = ball.y < paddleY ? -1 : 1;
  ball.y = clamp(paddleY + side * REACH, TOP, BOTTOM);
  ball.vy = side * Math.abs(ball.vy);
}

function returnBall(state: PongState, seat: number, events?: GameEvent[]): void {
  const { ball } = state;
  const slope = returnSlope(ball.y, state.paddles[seat]) + between(state.random, -BALL.slopeNoise, BALL.slopeNoise);
  state.spin = launch(ball, seat, returnSpeed(state), slope, state.swings[seat]);
  state.returns[seat]++;
  events?.push({ type: 'paddle', x: ball.x, y: ball.y, value: seat });
  if (state.spin !== 0) events?.push({ type: 'curve', x: ball.x, y: ball.y, value: seat });
}

function scorePoint(state: PongState, scorer: number, events?: GameEvent[]): void {
  const { ball } = state;
  state.points[scorer]++;
  state.server = 1 - scorer;
  events?.push({ type: isOver(state) ? 'win' : 'point', x: ball.x, y: ball.y, value: scorer });
  ball.x = FIELD.width / 2;
  ball.y = FIELD.height / 2;
  ball.vx = 0;
  ball.vy = 0;
  state.spin = 0;
}

export const rules: Rules<PongState> = {
  id: 'pong',
  version: 1,
  kind: 'duel',
  seats: [
    { id: 'p1', pieces: 1 },
    { id: 'p2', pieces: 1 },
  ],
  options: [
    {
      name: 'points',
      summary: 'points that win the match',
      type: 'number',
      default: 10,
      range: [1, 99],
      defaultIn: { spin: 5 },
    },
    {
      name: 'mode',
      summary: 'the way to play',
      type: 'word',
      default: 'classic',
      words: ['classic', 'spin'],
      about: {
        classic: 'The original: long rallies, first to ten',
        spin: 'Short and fast: a moving paddle curves the ball',
      },
    },
  ],
  create,
  clone,
  step,
  status: (state) => (state.server < 0 ? 'play' : isOver(state) ? 'over' : SERVE),
  returns: ({ points }) => [points[0] - points[1], points[1] - points[0]],
  fingerprint: ({ ball, paddles, random }) => [ball.x, ball.y, ...paddles, random.bits],
};
