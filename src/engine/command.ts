/** Directions are numbered in the order in which Pac-Man's ghosts break ties. */
export const NONE = 0;
export const UP = 1;
export const LEFT = 2;
export const DOWN = 3;
export const RIGHT = 4;
export type Direction = 0 | 1 | 2 | 3 | 4;

export const DIRECTIONS: readonly Direction[] = [UP, LEFT, DOWN, RIGHT];
export const DIRECTION_NAMES: readonly string[] = ['none', 'up', 'left', 'down', 'right'];
export const OPPOSITE: readonly Direction[] = [NONE, DOWN, RIGHT, UP, LEFT];
export const DX: readonly number[] = [0, 0, -1, 0, 1];
export const DY: readonly number[] = [0, -1, 0, 1, 0];

/**
 * What a seat does in one tick, whoever sits in it: three bits of direction for each of its pieces.
 * For a seat with one piece the command is simply a Direction.
 */
export type Command = number;

export function commandFor(piece: number, direction: Direction): Command {
  return direction << (3 * piece);
}

export function withDirection(command: Command, piece: number, direction: Direction): Command {
  return (command & ~(7 << (3 * piece))) | commandFor(piece, direction);
}

/** Bits that name no direction mean none, so no command can spoil a state. */
export function directionOf(command: Command, piece: number): Direction {
  const bits = (command >> (3 * piece)) & 7;
  return bits > RIGHT ? NONE : (bits as Direction);
}

/** Up or down toward `target`, or nothing when it is less than `slack` away. */
export function toward(y: number, target: number, slack: number): Direction {
  if (Math.abs(target - y) < slack) return NONE;
  return target < y ? UP : DOWN;
}

/** Toward `target` until no stride would get nearer. The slack is over half a stride, so it never vibrates. */
export function settleAt(y: number, target: number, stride: number): Direction {
  return toward(y, target, stride * 0.6);
}
