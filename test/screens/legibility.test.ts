import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { pong } from '../../src/games/pong/index.ts';
import { PALETTE } from '../../src/gfx/color.ts';
import { COLOR, matchOf, picture } from '../support/games.ts';
import { Kitty } from '../support/kitty.ts';
import { play } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('Pac-Man in blocks at 80x24', () => {
  it.each(['classic', 'random'])('never shows the ground where a wall is (%s maze)', (maze) => {
    const match = matchOf(pacman, [], 3, { maze });
    const wallsIn = ({ papers }) => [...papers.keys()].filter((at) => at % 80 < 55 && papers[at] !== PALETTE.backdrop);
    const walls = wallsIn(picture(pacman, { ...match.state, phase: 'over' }, { look: COLOR }));
    expect(walls.length).toBeGreaterThan(400);
    while (match.ticks < 1500) {
      match.run(match.ticks + 7);
      const { papers, inks } = picture(pacman, match.state, { look: COLOR });
      expect(walls.filter((at) => papers[at] === PALETTE.backdrop || inks[at] === PALETTE.backdrop)).toEqual([]);
    }
  });

  it('has one kind of dot, and round energizers', () => {
    const maze = picture(pacman, matchOf(pacman, []).state, { look: COLOR })
      .rows()
      .map((row) => row.slice(0, 55))
      .join('');
    expect([maze.includes(':'), maze.match(/\(●\)/g).length]).toEqual([false, 4]);
  });
});

it.each([
  [80, 24],
  [120, 35],
  [200, 50],
])("has Pac-Man's score once at %dx%d", (width, height) => {
  const text = picture(pacman, { ...matchOf(pacman, []).state, score: 4320 }, { look: COLOR, width, height })
    .rows()
    .join('');
  expect(text.includes('4,320')).toBe(width === 80);
});

it('writes on a brick the hits that it takes, and crumbles it before the last', () => {
  const { state } = matchOf(bricks, [], 1, { mode: 'campaign', level: 12 });
  const place = state.campaign.plan.indexOf('3');
  const seen = [3, 2, 1].map((hits) => {
    const wall = state.wall.map((_, at) => (at === place ? hits : 0));
    return picture(bricks, { ...state, wall }, { look: COLOR })
      .rows()
      .slice(1, 23)
      .join('')
      .match(/[\d▚]/)[0];
  });
  expect(seen).toEqual(['3', '2', '▚']);
});

it.each([
  [pacman, ['human', 'classic'], /\/[BPIC~!]\\|\([@<>VA]\)/g],
  [pong, ['human', 'ai-hard'], /(?<![A-Z])O(?![A-Z])/g],
  [bricks, ['human'], /(?<![A-Z])O(?![A-Z])/g],
])('puts no box over a ghost or the ball (%#)', async (game, names, pieces) => {
  const you = await play(game, names, { options: { lives: 50, points: 50 } });
  await you.type('\r');
  const { live } = you.session.top;
  live.match.controllers[0] = game.controllers[0].standIn.create({ bits: 1 }, 0);
  const count = () => you.text().match(pieces)?.length;
  for (let pause = 0; pause < 40 && live.status !== 'over'; pause++) {
    await you.wait(900);
    if (live.flow.name !== 'play') continue;
    const before = count();
    for (const [opens, closes] of live.match.ticks > 900 ? ['pp', 'rn'] : ['pp']) {
      await you.type(opens);
      expect(count(), you.text()).toBe(before);
      await you.type(closes);
    }
    await you.wait(1500);
  }
});

it('offers pixels on the start card where they work, until a look has been chosen', async () => {
  const offers = async (terminal) => {
    const you = await play(pong, ['human', 'ai-easy'], {}, { look: COLOR, ...terminal });
    await you.wait(100);
    return you.text().includes('smooth pictures. Press G');
  };
  const terminals = [{ kitty: new Kitty() }, { kitty: new Kitty(), settings: { graphics: 'blocks' } }, {}];
  const seen = [];
  for (const terminal of terminals) seen.push(await offers(terminal));
  expect(seen).toEqual([true, false, false]);
});
