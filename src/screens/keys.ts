import { type Direction, DOWN, LEFT, RIGHT, UP } from '../engine/command.ts';
import type { Key } from '../terminal/input.ts';

/** The keys that can be rebound. Enter, Space, Esc, 1, 2 and Ctrl-C cannot. */
export const USUAL_KEYS = {
  up1: 'w',
  down1: 's',
  left1: 'a',
  right1: 'd',
  up2: 'up',
  down2: 'down',
  left2: 'left',
  right2: 'right',
  pause: 'p',
  handOver: 'tab',
  restart: 'r',
  help: '?',
  quit: 'q',
} as const;

export type Action = keyof typeof USUAL_KEYS;
export type Bindings = Readonly<Record<Action, string>>;

export interface Movement {
  /** 0 for the letters, 1 for the arrows. */
  hand: number;
  direction: Direction;
}

const DIRECTION_OF: Readonly<Record<string, Direction>> = { up: UP, down: DOWN, left: LEFT, right: RIGHT };
const ARROWS: Readonly<Record<string, string>> = { up: '↑', down: '↓', left: '←', right: '→' };

export function actionOf(key: Key, bindings: Bindings): Action | undefined {
  return (Object.keys(bindings) as Action[]).find((action) => bindings[action] === key.name);
}

export function movementOf(key: Key, bindings: Bindings): Movement | undefined {
  const [, direction, hand] = /^(\w+)([12])$/.exec(actionOf(key, bindings) ?? '') ?? [];
  return hand ? { hand: Number(hand) - 1, direction: DIRECTION_OF[direction] } : undefined;
}

export function isConfirm({ name }: Key): boolean {
  return name === 'enter' || name === 'space';
}

export function keyLabel(name: string, ascii: boolean): string {
  return (!ascii && ARROWS[name]) || name[0].toUpperCase() + name.slice(1);
}

/** One hand's movement keys in a few characters: `W/S`, `WASD` or `arrows`. */
export function handLabel(bindings: Bindings, hand: number, fourWays: boolean, ascii: boolean): string {
  const ways = fourWays ? ['up', 'left', 'down', 'right'] : ['up', 'down'];
  const names = ways.map((way) => bindings[`${way}${hand + 1}` as Action]);
  if (fourWays && names.join() === ways.join()) return 'arrows';
  const labels = names.map((name) => keyLabel(name, ascii));
  return labels.join(fourWays && labels.every((label) => label.length === 1) ? '' : '/');
}
