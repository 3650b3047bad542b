import type { PongState } from '../rules.ts';

/** The other paddle stays where it is: with its last command held, each twitch would be drawn as a leap. */
export function blend(now: PongState, { ball, spin, paddles }: PongState, seats: readonly number[]): PongState {
  return { ...now, ball, spin, paddles: now.paddles.map((y, seat) => (seats.includes(seat) ? paddles[seat] : y)) };
}
