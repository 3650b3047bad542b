/** A seeded stream (mulberry32). It is plain data, so a game's state can hold and clone one. */
export interface Random {
  bits: number;
}

export const MAX_SEED = 4_294_967_295;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Stream 0 of a seed belongs to the rules, and stream 1 + i to the controller of seat i. */
export function createRandom(seed: number, stream = 0): Random {
  return { bits: scramble(scramble(seed + 0x9e3779b9) + Math.imul(stream, 0x632be5ab)) };
}

/** For a state's `clone`: the same stream, or with `reseed` a new one. */
export function cloneRandom({ bits }: Random, reseed?: number): Random {
  return reseed === undefined ? { bits } : createRandom(reseed);
}

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  random.bits = (random.bits + 0x6d2b79f5) | 0;
  let bits = Math.imul(random.bits ^ (random.bits >>> 15), random.bits | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 4_294_967_296;
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * fraction(random);
}

export function below(random: Random, count: number): number {
  return Math.floor(fraction(random) * count);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)];
}
