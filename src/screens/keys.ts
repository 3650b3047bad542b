import { type Direction, DOWN, LEFT, NONE, RIGHT, UP } from '../engine/command.ts';
import { ACTIONS, type Action, type Bindings } from '../store/settings.ts';
import type { Key } from '../terminal/input.ts';

export interface Movement {
  /** 0 for the letters, 1 for the arrows. */
  hand: number;
  direction: Direction;
}

const DIRECTION_OF: Readonly<Record<string, Direction>> = { up: UP, down: DOWN, left: LEFT, right: RIGHT };
/** These give way to anything that the user has bound to them. */
const SPARE_KEYS: Readonly<Record<string, Action | 'graphics'>> = {
  g: 'graphics',
  h: 'left2',
  j: 'down2',
  k: 'up2',
  l: 'right2',
};
const ARROWS: Readonly<Record<string, string>> = { up: '↑', down: '↓', left: '←', right: '→' };

export function actionOf(key: Key, bindings: Bindings): Action | 'graphics' | undefined {
  const boundTo = (name: string): Action | undefined => ACTIONS.find((action) => bindings[action] === name);
  // What a key types comes first, so a binding made under another name for that key still works.
  return boundTo(key.text.toLowerCase()) ?? boundTo(key.name) ?? SPARE_KEYS[key.name];
}

export function isFree(name: string, bindings: Bindings): boolean {
  return !Object.values(bindings).includes(name);
}

export function movementOf(key: Key, bindings: Bindings): Movement | undefined {
  const [, direction, hand] = /^(\w+)([12])$/.exec(actionOf(key, bindings) ?? '') ?? [];
  return hand ? { hand: Number(hand) - 1, direction: DIRECTION_OF[direction] } : undefined;
}

/** In menus the arrows work however the keys are bound. */
export function menuDirection(key: Key, bindings: Bindings): Direction {
  return DIRECTION_OF[key.name] ?? movementOf(key, bindings)?.direction ?? NONE;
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

/** Whether it is a press of a letter that the person has not bound to something else. */
export function isSpareKey(key: Key, letter: string, bindings: Bindings): boolean {
  return key.action === 'press' && key.name === letter && isFree(letter, bindings);
}
