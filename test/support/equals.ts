import { againstOthers, roundRobin } from '../../src/arena/pairing.ts';
import { Standings } from '../../src/arena/standings.ts';
import { createRandom, fraction } from '../../src/engine/random.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { pong } from '../../src/games/pong/index.ts';

/**
 * Made-up tournaments whose entrants are all equal: in how many, in %, are the first two told apart?
 * With `sidesAlike`, whoever wins a seed from one side wins it from the other too.
 */
export async function falseAlarms(kind, count, games, tournaments, sidesAlike = false) {
  const random = createRandom(games + count);
  const entrants = Array.from({ length: count }, (_, at) => ({ name: `${at}` }));
  const seats = kind === 'score' ? [0] : [0, 1];
  const format = kind === 'round-robin' ? roundRobin(entrants) : againstOthers(kind, entrants, seats, entrants);
  let told = 0;
  for (let round = 0; round < tournaments; round++) {
    const standings = new Standings(kind === 'score' ? bricks : pong, { points: 1 }, format, games, 1);
    // Some seeds favour one side, or a high score. Scores have a long tail, and a bot crashes now and then.
    const luck = Array.from({ length: games }, () => fraction(random));
    const wins = luck.map(() => entrants.map(() => fraction(random) < 0.5));
    for (let lineUp = 0; lineUp < format.lineUps; lineUp++) {
      for (const [seed, bias] of luck.entries()) {
        const { entrant, seat } = format.appearances(lineUp).toSorted((a, b) => a.entrant - b.entrant)[0];
        const leftWins = sidesAlike ? wins[seed][entrant] === (seat === 0) : fraction(random) < 0.4 + 0.2 * bias;
        const winner = leftWins ? 'p1' : 'p2';
        const score = Math.round(-1000 * (1 + bias) * Math.log(1 - fraction(random)));
        const forfeits = kind === 'score' && fraction(random) < 0.1 ? { p1: 'crash' } : undefined;
        standings.add(lineUp, seed, { record: { seed, ticks: 1, winner, points: [0, 0], score, forfeits } });
      }
    }
    if (!(await standings.rank()).tooClose.some((pair) => pair.toSorted().join() === '0,1')) told++;
  }
  return (100 * told) / tournaments;
}
