// What a random maze costs, each at its first try.

import { mazeFor } from '../../src/games/pacman/mazes/index.ts';
import { flawsOf } from '../games/pacman/maze-standards.ts';
import { atMost, figure, lower, median, note, quantile } from './figures.ts';

const COUNT = 5000;

export function run() {
  const times = [];
  let flawed = 0;
  for (let seed = 100_000; times.length < COUNT; seed++) {
    const start = performance.now();
    const maze = mazeFor('random', seed);
    times.push(performance.now() - start);
    if (flawsOf(maze).length > 0) flawed++;
  }
  atMost(0, `Of ${COUNT} mazes, those that miss a standard or do not fit 80x24`, flawed);
  figure('Making a random maze, the median of 5,000', median(times), 'ms', lower('time'));
  note('The 99th percentile', quantile(times, 0.99), 'ms');
  note('The slowest', Math.max(...times), 'ms');
}
