import type { BotMessages, Observer } from '../game.ts';
import { BALL, FACE_X, FIELD, gainOf, PADDLE, type PongState, rules } from './rules.ts';
import { SPIN } from './spin.ts';

interface Message {
  /** Mirroring rounds, so the right seat also gets the ball's true x. */
  ball: PongState['ball'] & { spin?: number; fieldX?: number };
  paddle: { y: number; swing?: number };
  opponent: { y: number; swing?: number };
  points: number[];
  returns: number[];
  serve: 'own' | 'opponent' | null;
}

const ownFirst = <T>([left, right]: readonly T[], seat: number): T[] => (seat === 0 ? [left, right] : [right, left]);

function observe({ curves, ball, spin, paddles, swings, points, returns, server }: PongState, seat: number): Message {
  const seen = seat === 0 ? { ...ball } : { ...ball, x: FIELD.width - ball.x, vx: 0 - ball.vx, fieldX: ball.x };
  const paddleOf = (owner: number) => (curves ? { y: paddles[owner], swing: swings[owner] } : { y: paddles[owner] });
  return {
    ball: curves ? { ...seen, spin } : seen,
    paddle: paddleOf(seat),
    opponent: paddleOf(1 - seat),
    points: ownFirst(points, seat),
    returns: ownFirst(returns, seat),
    serve: server < 0 ? null : server === seat ? 'own' : 'opponent',
  };
}

function restore({ message, options, seat, seed }: BotMessages): PongState {
  const { ball, paddle, opponent, points, returns, serve } = message as Message;
  const { x, y, vx, vy, spin = 0, fieldX = FIELD.width - x } = ball;
  return {
    ...rules.create(seed, options),
    ball: seat === 0 ? { x, y, vx, vy } : { x: fieldX, y, vx: 0 - vx, vy },
    spin,
    paddles: ownFirst([paddle.y, opponent.y], seat),
    swings: ownFirst([paddle.swing ?? 0, opponent.swing ?? 0], seat),
    points: ownFirst(points, seat),
    returns: ownFirst(returns, seat),
    server: serve === null ? -1 : serve === 'own' ? seat : 1 - seat,
  };
}

/** Mirrored, so that a bot is always on the left. */
export const observer: Observer<PongState> = {
  constants: (state) => ({
    field: FIELD,
    paddle: { width: PADDLE.width, height: PADDLE.height, speed: PADDLE.speed, hitX: FACE_X[0] },
    ball: { size: BALL.size, gain: gainOf(state), maxSpeed: BALL.maxSpeed },
    ...(state.curves && { spin: SPIN }),
  }),
  toField: (seat) => (seat === 0 ? undefined : ({ x, y }) => ({ x: FIELD.width - x, y })),
  observe,
  restore,
};
