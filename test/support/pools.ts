// Pools of matches for coverage.ts: made-up ones that are hard on intervals, and real ones.
import { roundRobin } from '../../src/arena/pairing.ts';
import { createRandom, fraction } from '../../src/engine/random.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { pong } from '../../src/games/pong/index.ts';
import { playMany } from './games.ts';

const SIZE = 2000;

/** Cases for each of these chances of a rare result, and some with long tails. */
export function madeUpCases(chances) {
  const random = createRandom(1);
  const happens = (chance) => fraction(random) < chance;
  const exponential = () => -Math.log(1 - fraction(random));
  const logNormal = () => Math.exp(Math.sqrt(2 * exponential()) * Math.cos(2 * Math.PI * fraction(random)));
  const poolOf = (draw) => Array.from({ length: SIZE }, draw);
  const scored = (score) => ({
    score: Math.round(score),
    ticks: Math.round(300 + score / 2),
    level: 1 + Math.floor(score / 4000),
  });
  /** Each ball is returned with the seat's own chance. */
  const rallies = (skills) => {
    const [points, returns] = [0, 1].map(() => [0, 0]);
    for (let seat = 0; Math.max(...points) < 10; seat = 1 - seat) {
      if (happens(skills[seat])) returns[seat]++;
      else points[1 - seat]++;
    }
    return { winner: points[0] > points[1] ? 'p1' : 'p2', points, returns, ticks: 900 + 80 * returns[0] };
  };
  const duel = (seat, won, isDraw = false) => {
    const winner = won ? seat : 1 - seat;
    return isDraw
      ? { winner: null, points: [3, 3], ticks: 1 }
      : { winner: `p${winner + 1}`, points: [0, 0].with(winner, 10), ticks: 1 };
  };
  const sim = (title, game, draw) => ({ title, game, pool: poolOf(draw) });
  const scores = (title, draw) => ({ title, game: pacman, kind: 'score', pool: poolOf(() => draw().map(scored)) });
  const against = (title, draw) => ({ title, game: pong, kind: 'against', pool: poolOf(draw) });
  /** With `alike`, one throw of the dice decides all the matches of a seed. */
  const league = (strengths, alike) => {
    const format = roundRobin(strengths);
    const seed = () => {
      const shared = fraction(random);
      return Array.from({ length: format.lineUps }, (_, at) => {
        const [left, right] = format.lineUp(at);
        const [first, second] = format.appearances(at).map(({ entrant }) => entrant);
        const luck = !alike ? fraction(random) : first < second ? shared : 1 - shared;
        return duel(0, luck < left / (left + right));
      });
    };
    const title = `odds ${strengths.map((one) => one.toPrecision(2))}${alike ? ', sides alike' : ''}`;
    return { title, game: pong, kind: 'round-robin', count: strengths.length, pool: poolOf(seed) };
  };
  const bothSides = (won) => [duel(0, won), duel(1, won)];
  const tails = Object.entries({ exponential, 'log-normal': logNormal }).flatMap(([name, draw]) => [
    sim(`${name} scores`, pacman, () => scored(1000 * draw())),
    scores(`${name} equals`, () => [1000 * draw(), 1000 * draw()]),
    scores(`${name} and weak`, () => [5000 * draw(), 100 * draw()]),
  ]);
  const rare = chances.flatMap((chance) => [
    sim(`${chance} early deaths`, pacman, () => scored(happens(chance) ? 200 : 30_000)),
    sim(`${chance} walls lost`, bricks, () =>
      happens(chance)
        ? { score: 2, lives: 0, cleared: false, ticks: 900 }
        : { score: 30, lives: 3, cleared: true, ticks: 5000 },
    ),
    sim(`${chance} off days`, pong, () => rallies([happens(chance) ? 0.5 : 0.995, 0.9])),
    sim(`${chance} balls missed`, pong, () => rallies([1 - chance, 0.8])),
    scores(`${chance} not tied`, () => [happens(chance) ? 0 : 900, 900]),
    against(`${chance} lost`, () => [0, 1, 0, 1].map((seat, at) => duel(seat, !happens(at < 2 ? chance : 0.01)))),
    against(`${chance} lost, sides alike`, () => [...bothSides(!happens(chance)), ...bothSides(true)]),
    against(`${chance} upsets, sides alike`, () => [...bothSides(!happens(chance)), ...bothSides(happens(chance))]),
    against(`${chance} not drawn`, () => [0, 1, 0, 1].map((seat, at) => duel(seat, at < 2, !happens(chance)))),
    ...[false, true].flatMap((alike) => [
      league([1 - chance, chance], alike),
      league([1 / chance, 1, 1, chance], alike),
    ]),
  ]);
  return [...tails, ...rare];
}

/** Cases from this many seeds of the built-in AIs. */
export function realCases(seeds) {
  const played = new Map();
  const play = (game, names, options = {}) => {
    const title = [game.rules.id, ...names, ...Object.values(options)].join(' ');
    if (!played.has(title))
      played.set(title, { title, game, options, pool: playMany(game, names, seeds, { options }) });
    return played.get(title);
  };
  const tournament = (title, kind, count, lineUps) => {
    const pool = lineUps[0].pool.map((_, seed) => lineUps.map((one) => one.pool[seed]));
    return { ...lineUps[0], title, kind, count, pool };
  };
  const league = (...names) => {
    const format = roundRobin(names);
    const lineUps = Array.from({ length: format.lineUps }, (_, at) => play(pong, format.lineUp(at)));
    return tournament(names.join(' '), 'round-robin', names.length, lineUps);
  };
  const against = (names, other) => {
    const lineUps = names.flatMap((name) => [play(pong, [name, other]), play(pong, [other, name])]);
    return tournament(`${names.join(' ')} against ${other}`, 'against', 2, lineUps);
  };
  const scores = (game, lineUps, options) =>
    tournament(
      `${game.rules.id} ${lineUps.join(' ')}`,
      'score',
      2,
      lineUps.map((names) => play(game, names, options)),
    );
  const ghosts = (player) => ['classic', 'team'].map((team) => [player, team]);
  const tournaments = [
    league('ai-hard', 'ai-edge'),
    league('ai-edge', 'ai-normal'),
    league('ai-easy', 'ai-naive'),
    league('ai-hard', 'ai-edge', 'ai-normal'),
    league('ai-hard', 'ai-edge', 'ai-normal', 'ai-evolved'),
    against(['ai-hard', 'ai-edge'], 'ai-normal'),
    against(['ai-normal', 'ai-evolved'], 'ai-edge'),
    against(['ai-normal', 'ai-naive'], 'ai-easy'),
    scores(bricks, [['ai-normal'], ['ai-easy']]),
    scores(bricks, [['ai-normal'], ['ai-easy']], { mode: 'campaign' }),
    scores(pacman, ghosts('ai-normal')),
    scores(pacman, ghosts('ai-easy'), { mode: 'rush' }),
    scores(pacman, [['ai-normal'], ['ai-random']]),
    scores(pacman, [['ai-easy'], ['ai-greedy']]),
    scores(pacman, [
      ['ai-easy', 'random'],
      ['ai-easy', 'team'],
    ]),
  ];
  return [...played.values(), ...tournaments];
}
