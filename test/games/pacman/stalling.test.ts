import { afterEach, describe, expect, it } from 'vitest';
import { defaultOptions } from '../../../src/engine/options.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { normal } from '../../../src/games/pacman/players/normal.ts';
import { PERFECT_SCORE } from '../../../src/games/pacman/rules/levels.ts';
import { Episodes } from '../../../src/pipe/episodes.ts';
import { DEFAULT_MAX_TICKS } from '../../../src/replay/match-record.ts';
import { matchOf, playMany } from '../../support/games.ts';
import { meanOf } from '../../support/numbers.ts';
import { cleanUp, json } from '../../support/pty.ts';
import { STALLING_GHOSTS } from '../../support/stalling-ghosts.ts';

afterEach(cleanUp);

const mean = (results) => meanOf(results.map(({ score }) => score)).mean;

describe('ai-normal', () => {
  const classic = mean(playMany(pacman, ['ai-normal', 'classic'], 50));

  it.each(STALLING_GHOSTS)('scores more against ghosts that $name than against classic ones', (ghosts) => {
    const states = [1, 2, 3, 4, 5, 6].map((seed) => {
      const match = matchOf(pacman, ['ai-normal'], seed);
      match.controllers[1] = ghosts.create();
      // A score only grows, so the rest of the match need not be played.
      while (!match.over && match.ticks < 50_000 && match.state.score < 2 * classic) match.step();
      return match.state;
    });
    expect(mean(states)).toBeGreaterThan(classic);
  });

  // The longest waits that were found, of 3,474 and 2,073 ticks, and the longest in the classic maze.
  it.each([
    ['random', 63, { ticks: 8033, score: 6330 }],
    ['harbour', 563, { ticks: 6415, score: 5440 }],
    ['classic', 458, { ticks: 5437, score: 6570 }],
  ])('waits for classic ghosts as he always did, in the %s maze from seed %d', (maze, seed, result) => {
    const match = matchOf(pacman, ['ai-normal', 'classic'], seed, { maze });
    match.run(DEFAULT_MAX_TICKS);
    expect({ ticks: match.ticks, score: match.state.score }).toEqual(result);
  });
});

it('ranks a bot that idles below classic', async () => {
  const idle = `exec:node -e "readline.createInterface(process.stdin).on('line', () => console.log('none none none none'))"`;
  const flags = ['--seat=ghosts', '--games=1', '--seed=1', '--max-ticks=20000'];
  const { standings } = await json(['tournament', 'pacman', idle, 'classic', ...flags]);
  expect(standings.map(({ name }) => name === 'classic')).toEqual([true, false]);
});

describe("the ghosts' return, when he is alive at the limit", () => {
  // He stands against a wall, and the ghosts keep away.
  const held = { ...normal, create: () => ({ decide: () => 0 }) };

  function play(maxTicks, seat = 1) {
    const ghosts = STALLING_GHOSTS[0].create();
    const opponents = seat === 1 ? [held, undefined] : [undefined, STALLING_GHOSTS[0]];
    const options = defaultOptions(pacman.rules.options, { lives: 99 });
    const episodes = new Episodes(
      { game: pacman, options, seats: [seat], opponents, frameSkip: 1, stickyActions: 0, maxTicks },
      1,
      options,
    );
    let total = 0;
    const [learner] = episodes.learners;
    while (!episodes.ended) {
      learner.wanted = seat === 1 ? ghosts.decide(episodes.match.state) : 0;
      episodes.step();
      total += learner.reward;
    }
    expect(episodes.match.over).toBe(false);
    return { total, score: episodes.match.state.score };
  }

  it('is that of a perfect game', () => {
    expect(play(DEFAULT_MAX_TICKS).total).toBe(-PERFECT_SCORE);
  });

  it('is only minus his points under a shorter limit, and his own is always his points', () => {
    const [short, own] = [play(10_000), play(DEFAULT_MAX_TICKS, 0)];
    expect([short.total, own.total]).toEqual([-short.score, own.score]);
  });
});
