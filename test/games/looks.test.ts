import { describe, expect, it } from 'vitest';
import { DIRECTIONS, LEFT } from '../../src/engine/command.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { fruitArt } from '../../src/games/pacman/view/fruit.ts';
import { layoutFor } from '../../src/games/pacman/view/layout.ts';
import { energizerArt, ghostArt, pacmanArt } from '../../src/games/pacman/view/sprites.ts';
import { pong } from '../../src/games/pong/index.ts';
import { project } from '../../src/gfx/canvas.ts';
import { Cells } from '../../src/gfx/cells.ts';
import { PALETTE } from '../../src/gfx/color.ts';
import { canvasOn } from '../../src/gfx/looks/index.ts';
import { COLOR, matchOf, PIXELS, PLAIN, picture } from '../support/games.ts';

const cut = (cells, { x, y, width, height }) =>
  cells
    .rows()
    .slice(y, y + height)
    .map((row) => row.slice(x, x + width));
const everything = (cells) => JSON.stringify([[...cells.glyphs], [...cells.inks], [...cells.papers], cells.placements]);

describe('blocks at 80x24', () => {
  const { state } = matchOf(pong, []);
  const places = (change) => {
    const seen = new Set();
    for (let y = 0; y <= 243; y += 0.25)
      seen.add(everything(picture(pong, { ...state, ...change(y) }, { look: COLOR })));
    return seen.size;
  };

  it('move a paddle by eighths of a row, and the ball nearly so', () => {
    expect(places((y) => ({ paddles: [y, 100] }))).toBe(22 * 8 - 14 + 1);
    expect(places((y) => ({ ball: { x: 30, y, vx: 0, vy: 0 } }))).toBeGreaterThanOrEqual(127);
  });

  const sprite = (art, look = COLOR) => {
    const cells = new Cells(5, 3, look);
    canvasOn(cells, project(cells, { x: 0, y: 0, width: 5, height: 3 })).sprite(
      { x: 2.5, y: 1.5, width: 4, height: 2 },
      art,
    );
    return cells;
  };

  it('give Pac-Man a mouth for each way, and ghosts eyes for each', () => {
    for (const artFor of [(way) => pacmanArt(way, 2), (way) => ghostArt(0, 'hunting', way, 0)]) {
      expect(new Set(DIRECTIONS.map((way) => everything(sprite(artFor(way))))).size).toBe(4);
    }
    expect(sprite(ghostArt(0, 'hunting', LEFT, 0)).rows()).toMatchInlineSnapshot(`
      [
        " ▄▄▄ ",
        "▐▖█▖▌",
        "▝▝ ▘▘",
      ]
    `);
  });

  it('tell all apart without colour, where they are letters', () => {
    const ghosts = [0, 1, 2, 3].map((index) => ghostArt(index, 'hunting', LEFT, 0));
    const moods = ['frightened', 'ending', 'eaten'].map((mood) => ghostArt(0, mood, LEFT, 0));
    const all = [...ghosts, ...moods, pacmanArt(LEFT, 2), pacmanArt(LEFT, 0), fruitArt(1), energizerArt(true)];
    const seen = all.map((art) => sprite(art, PLAIN).rows().join(''));
    expect([new Set(seen).size, seen.filter((text) => text.trim() === '')]).toEqual([all.length, []]);
  });
});

it('has an ASCII Pac-Man', () => {
  const match = matchOf(pacman, []);
  match.run(300);
  expect(cut(picture(pacman, match.state), { x: 0, y: 0, width: 55, height: 24 })).toMatchInlineSnapshot(`
    [
      "+-------------------------+ +-------------------------+",
      "| . . . . . . . . . . . . | | . . . . . . . . . . . . |",
      "| . +-----+ . +-------+ . | | . +-------+ . +-----+ . |",
      "| O +-----+ . +-------+ . +-+ . +-------+ . +-----+ O |",
      "| ./~\\. . . . . . . . . . . . . . . . . . . . . . . . |",
      "| . ------- . +-+ . ------+-+------ . +-+ . ------- . |",
      "| . . . . . . | | . . . . | | . . . . | | . . . . . . |",
      "+---------+ . | +------   +-+   ------+ | . +---------+",
      "          | . | |                     | | . |          ",
      "          | . | |   +-----===-----+   | | . |          ",
      "----------+ . +-+   |     /~\\     |   +-+ . +----------",
      "            .       |         /~\\ |       .            ",
      "----------+ . +-+   |             |   +-+ . +----------",
      "          | . | |   +-------------+   | | . |          ",
      "          | . | |                     | | . |          ",
      "+---------+ . +-+   ------+-+------   +-+ . +---------+",
      "| . ./~\\. . . . . . . . . | |                         |",
      "| . ----+-+ . --------- . +-+   --------- . +-+----   |",
      "| O . . | | . . . . . . .       . .         | |       |",
      "+---- . +-+ . +-+ . ------+-+------   +-+   +-+   ----+",
      "| . . . . . . | | . . . . | | . . .(A)| |         . . |",
      "| . ----------+-+------ . +-+ . ------+-+---------- . |",
      "| . . . . . . . . . . . . . . . . . . . . . . . . . . |",
      "+-----------------------------------------------------+",
    ]
  `);
});

it.each([COLOR, PLAIN, PIXELS])('lets the maze grow with the window (%o)', (look) => {
  const { maze } = matchOf(pacman, []).state;
  for (let height = 22; height <= 70; height++) {
    const width = Math.round((height * 80) / 24) + 5;
    const { lanes, panel } = layoutFor(new Cells(width, height, look), maze, 0);
    expect(lanes.area.height / height).toBeGreaterThan(0.85);
    expect(lanes.area.height).toBeLessThanOrEqual(height);
    expect((lanes.area.width + panel.width) / width).toBeGreaterThan(0.55);
  }
});

describe.each([COLOR, PLAIN, PIXELS])('effects (%o)', (look) => {
  const around = ({ x, y }, types) => types.flatMap((type) => [0, 4, 9].map((age) => ({ type, x, y, value: 1, age })));

  it.each([
    [pong, ['paddle', 'point']],
    [bricks, ['brick', 'paddle', 'life-lost']],
  ])('never hide the ball (%#)', (game, types) => {
    const match = matchOf(game, []);
    match.run(30);
    const [bare, busy] = [[], around(match.state.ball, types)].map((effects) =>
      picture(game, match.state, { look, effects }),
    );
    expect(everything(busy)).not.toBe(everything(bare));
    if (look.cellSize)
      expect(busy.placements.toSorted((a, b) => a.layer - b.layer).at(-1)).toEqual(bare.placements.at(-1));
    else {
      const isBall = (cells, at) =>
        cells.glyphs[at] !== 32 && [cells.inks[at], cells.papers[at]].some((ink) => ink === PALETTE.bright);
      const ball = [...bare.glyphs.keys()].filter((at) => isBall(bare, at));
      expect([ball.length > 0, ball.map((at) => busy.glyphs[at])]).toEqual([true, ball.map((at) => bare.glyphs[at])]);
    }
  });

  it('neither flash nor throw sparks when calm', () => {
    const match = matchOf(pong, []);
    match.run(3000);
    const [bare, hit] = [[], around(match.state.ball, ['paddle'])].map((effects) =>
      picture(pong, match.state, { look, effects, calm: true }),
    );
    expect(everything(hit)).toBe(everything(bare));
  });

  it('light a cleared maze once when calm', () => {
    const state = { ...matchOf(pacman, []).state, phase: 'cleared' };
    const frames = (calm) =>
      new Set([0, 18].map((interludeTicks) => everything(picture(pacman, state, { look, calm, interludeTicks })))).size;
    expect([frames(false), frames(true)]).toEqual([look.cellSize ? 1 : 2, 1]);
  });

  it('blink the ghosts before fright ends, unless calm', () => {
    const { state } = matchOf(pacman, []);
    state.ghosts[0].frightened = true;
    const frames = (calm, times) =>
      new Set(
        times.map(
          (frightLeft) =>
            JSON.stringify([...picture(pacman, { ...state, frightLeft }, { look, calm }).inks]) +
            picture(pacman, { ...state, frightLeft }, { look, calm }).placements.map(({ picture }) =>
              picture.paint().join(),
            ),
        ),
      ).size;
    expect([
      frames(false, [300, 288]),
      frames(false, [100, 88]),
      frames(true, [100, 88]),
      frames(true, [300, 100]),
    ]).toEqual([1, 2, 1, 2]);
  });
});
