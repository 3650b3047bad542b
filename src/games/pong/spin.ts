// How a moving paddle curves the ball. A ball's spin is the speed up or down that it has yet to gain.
import { TICKS_PER_SECOND } from '../../engine/rules.ts';

export const SPIN = {
  /** The ticks of movement that give full spin. A single tap of a key lasts longer. */
  fullSwing: 4,
  /** A paddle that only trembles gives none. */
  leastSwing: 2,
  /** The share of its spin by which a ball first swings out the other way, which makes the bend plain to see. */
  kick: 0.3,
  /** Spin is spent over distance, so a curve has one shape at any speed and is nearly straight when it arrives. */
  fade: 200,
} as const;

/** A swing builds up while the paddle moves and dies down while it rests, so a key need not be timed to the tick. */
export function swingAfter(swing: number, moved: number): number {
  if (swing * moved < 0) return Math.sign(moved);
  return swing + Math.sign(Math.sign(moved) * SPIN.fullSwing - swing);
}

/** The spin that a swing gives a ball that leaves at this speed across. */
export function spinFrom(swing: number, speed: number): number {
  return Math.abs(swing) < SPIN.leastSwing ? 0 : (speed * swing) / SPIN.fullSwing;
}

/** The share of its spin that a ball turns into speed in each tick. */
export function spinShare(vx: number): number {
  return Math.abs(vx) / (TICKS_PER_SECOND * SPIN.fade);
}
