import type { Point } from '../../../engine/geometry.ts';
import type { GameEvent } from '../../../engine/rules.ts';

/** Nobody listens in a headless run. */
export type Events = GameEvent[] | undefined;

export function report(events: Events, type: string, { x, y }: Point, value = 0): void {
  events?.push({ type, x, y, value });
}
