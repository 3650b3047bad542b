import { expect, it } from 'vitest';
import { figuresIn, higher, lower, verdictOn } from './figures.ts';

it("reads figures and aims from the manual's tables", () => {
  const page = [
    '| Steps | Figure | Aim |\n| - | - | - |\n| `sim` | 4.5 million | 5 million |\n| Gap | 1,200 ms | |\n',
    '| kB/s | blocks | ascii |\n| - | - | - |\n| Pong | 7.3 | 3.6 |\n',
  ];
  expect(Object.fromEntries(figuresIn(page.join('\n')))).toEqual({
    sim: { documented: 4_500_000, aim: 5_000_000 },
    Gap: { documented: 1200 },
    'Pong, blocks': { documented: 7.3 },
    'Pong, ascii': { documented: 3.6 },
  });
});

it.each([
  [1.9, { documented: 2, aim: 1.9 }, lower('ratio'), 'ok'],
  [2.5, { documented: 2, aim: 1.9 }, lower('ratio'), 'aim unmet'],
  [2.7, { documented: 2, aim: 3 }, lower('ratio'), 'WORSE'],
  [60, { documented: 100 }, higher('time'), 'ok'],
  [60, { documented: 100, aim: 90 }, higher('time'), 'aim unmet'],
  [49, { documented: 100 }, higher('time'), 'WORSE'],
  [1, {}, lower('count'), 'WORSE'],
  [Number.NaN, { documented: 1 }, lower('count'), 'WORSE'],
])('judges %d against %o', (value, entry, better, verdict) => {
  expect(verdictOn(value, entry, better)).toBe(verdict);
});
