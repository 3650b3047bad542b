// Play at 100 ms of round trip, by a scripted player in simulated time.

import { farPong } from '../support/far-player.ts';
import { figure, lower } from './figures.ts';

const LINKS = {
  'with no delay': { lag: 0 },
  'at 100 ms, drawn as it is': { lag: 6 },
  'at 100 ms, drawn ahead': { lag: 6, foresees: true },
};

export function run() {
  for (const [title, link] of Object.entries(LINKS)) {
    const { misses, balls } = farPong(link, 200);
    figure(`Balls missed ${title}`, (100 * misses) / balls, '%', lower('count'));
  }
}
