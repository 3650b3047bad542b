import { InvalidArgumentError } from 'commander';
import { MAX_SEED } from '../engine/random.ts';

function inRange(pattern: RegExp, kind: string, low: number, high: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (pattern.test(text.trim()) && value >= low && value <= high) return value;
    throw new InvalidArgumentError(`Give ${kind} from ${low} to ${high}.`);
  };
}

export function wholeNumber(low: number, high: number): (text: string) => number {
  return inRange(/^\d+$/, 'a whole number', low, high);
}

export function anyNumber(low: number, high: number): (text: string) => number {
  return inRange(/^\d*\.?\d+$/, 'a number', low, high);
}

export const parseSeed = wholeNumber(0, MAX_SEED);
