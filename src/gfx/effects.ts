// Small effects that any game can use. Each is a function of an event's age, so a view still keeps nothing.
import type { Point } from '../engine/geometry.ts';
import { between, createRandom } from '../engine/random.ts';
import type { Canvas } from './canvas.ts';
import { type Color, mix, PALETTE } from './color.ts';

export interface Burst {
  count: number;
  ticks: number;
  /** How far the sparks fly: to the left, to the right, and up or down. */
  reach: readonly [left: number, right: number, sideways: number];
  size: number;
  ink: Color;
}

/** Sparks that fly apart, slow down and fade. They move every other tick, which halves what they cost to send. */
export function drawBurst(
  canvas: Canvas,
  { x, y, age }: Point & { age: number },
  { count, ticks, reach, size, ink }: Burst,
): void {
  if (age >= ticks) return;
  const random = createRandom(Math.round(1000 * x + y));
  const spent = ((age | 1) + 1) / (ticks + 2);
  const flown = spent * (2 - spent);
  const fade = Math.floor((3 * age) / ticks) / 3;
  for (let spark = 0; spark < count; spark++) {
    const at = {
      x: x + flown * between(random, -reach[0], reach[1]),
      y: y + flown * between(random, -reach[2], reach[2]),
    };
    canvas.dot(at, size * (1 - fade), mix(ink, PALETTE.panel, 0.7 * fade));
  }
}

const RISE_TICKS = 48;

/** Points that rise from where they were won. */
export function drawPoints(
  canvas: Canvas,
  at: Point & { age: number },
  points: number,
  height: number,
  ink: Color,
): void {
  if (at.age >= RISE_TICKS) return;
  const risen = (at.age & ~1) / RISE_TICKS;
  const y = Math.max(height, at.y - height * (0.8 + 1.6 * risen));
  canvas.number({ x: at.x, y }, `+${points}`, height, risen > 0.7 ? mix(ink, PALETTE.panel, 0.5) : ink);
}
