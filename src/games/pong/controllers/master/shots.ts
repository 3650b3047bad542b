// The returns that the receiver can choose from, and how much each threatens the other paddle.
import { clamp } from '../../../../engine/geometry.ts';
import { arrivalOf, freeArrival, receiverOf, ticksLeft } from '../../flight.ts';
import {
  BALL,
  type Ball,
  betweenWalls,
  FACE_X,
  launch,
  PADDLE_STRIDE,
  type PongState,
  REACH,
  returnSlope,
  returnSpeed,
} from '../../rules.ts';
import { contactsOf, type PaddleContact } from './contacts.ts';

export interface Shot extends PaddleContact {
  /** As it leaves the paddle, but for chance. */
  ball: Ball;
  spin: number;
  /** Where it lands, for each sample of the noise. */
  landings: number[];
  /** How far away a paddle can stand and still get there. */
  cover: number;
}

/** Even samples of how far chance moves a landing. */
const NOISE = [-0.8, -0.4, 0, 0.4, 0.8].map((share) => share * BALL.slopeNoise * (FACE_X[1] - FACE_X[0]));
/** A ball that is reached with less than this to spare leaves few returns to choose from. */
const PRESSURE = 12;

export function shotsOf(state: PongState): Shot[] {
  const seat = receiverOf(state.ball);
  const arrival = arrivalOf(state.ball, state.spin);
  return contactsOf(state).map(({ y, swing, move }) => {
    const ball = { x: 0, y: arrival, vx: 0, vy: 0 };
    const spin = launch(ball, seat, returnSpeed(state), returnSlope(arrival, y), swing);
    const free = freeArrival(ball, spin);
    const landings = NOISE.map((noise) => betweenWalls(free + noise));
    return { y, swing, move, ball, spin, landings, cover: REACH + ticksLeft(ball) * PADDLE_STRIDE };
  });
}

/** About the chance that a paddle at `y` misses the shot. Of shots that it will reach, the farther counts a little more. */
export function threatOf({ landings, cover }: Shot, y: number): number {
  let sum = 0;
  for (const landing of landings) {
    const short = Math.abs(landing - y) - cover;
    sum += clamp(0.5 + short / PRESSURE, 0, 1) + short / 1000;
  }
  return sum / landings.length;
}
