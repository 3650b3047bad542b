import { againstOthers, roundRobin } from '../../src/arena/formats.ts';
import { Standings } from '../../src/arena/standings.ts';
import { createRandom, fraction } from '../../src/engine/random.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { pong } from '../../src/games/pong/index.ts';

/** Made-up tournaments whose entrants are all equal: in how many, in %, are the first two told apart? */
export async function falseAlarms(kind, count, games, tournaments) {
  const random = createRandom(games + count);
  const entrants = Array.from({ length: count }, (_, at) => ({ name: `${at}` }));
  const seats = kind === 'score' ? [0] : [0, 1];
  const format = kind === 'round-robin' ? roundRobin(entrants) : againstOthers(kind, entrants, seats, entrants);
  let told = 0;
  for (let round = 0; round < tournaments; round++) {
    const standings = new Standings(kind === 'score' ? bricks : pong, { points: 1 }, format, games);
    // Some seeds favour one side, or a high score. Scores have a long tail, and a bot crashes now and then.
    const luck = Array.from({ length: games }, () => fraction(random));
    for (let lineUp = 0; lineUp < format.lineUps; lineUp++) {
      for (const [seed, bias] of luck.entries()) {
        const winner = fraction(random) < 0.4 + 0.2 * bias ? 'p1' : 'p2';
        const score = Math.round(-1000 * (1 + bias) * Math.log(1 - fraction(random)));
        const forfeits = kind === 'score' && fraction(random) < 0.1 ? { p1: 'crash' } : undefined;
        standings.add(lineUp, seed, { seed, ticks: 1, winner, points: [0, 0], score, forfeits });
      }
    }
    if (!(await standings.rank()).tooClose.some((pair) => pair.toSorted().join() === '0,1')) told++;
  }
  return (100 * told) / tournaments;
}
