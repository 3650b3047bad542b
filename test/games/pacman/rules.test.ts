import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commandFor, DIRECTIONS, DOWN, LEFT, NONE, OPPOSITE, RIGHT, UP } from '../../../src/engine/command.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { classicMaze } from '../../../src/games/pacman/rules/classic-maze.ts';
import { NOWHERE } from '../../../src/games/pacman/rules/maze.ts';
import { steerGhost, steerPacman } from '../../../src/games/pacman/steering.ts';
import { matchOf, picture } from '../../support/games.ts';
import { hidePacman, placeGhost, placePacman, position, run, ticksUntil } from './position.ts';

const maze = classicMaze();
const tileOf = ({ x, y }) => [x >> 3, y >> 3];

it('has the true maze', () => {
  const count = (food) => maze.food.filter((one) => one === food).length;
  expect([
    maze.tiles.length,
    count(1),
    count(2),
    [...maze.tiles.keys()].filter((tile) => maze.isJunction(tile)).length,
  ]).toEqual([300, 240, 4, 34]);
});

it('has clones that share the maze', () => {
  const state = position();
  expect(pacman.rules.clone(state).maze).toBe(state.maze);
});

describe('Pac-Man', () => {
  it('keeps an early turn, and gains by cutting the corner', () => {
    const state = position({ food: new Uint8Array(300) });
    const him = placePacman(state, [3, 5], 'right');
    run(state, 1, [DOWN, NONE]);
    // 24 pixels across and 16 down, less the 4 that he cuts.
    expect(1 + ticksUntil(state, () => him.y === 7 * 8 + 4)).toBe(36);
    expect(him.x).toBe(6 * 8 + 4);
  });

  it.each([
    [[6, 4], 10, 1],
    [[1, 3], 50, 3],
  ])('on %j scores %d and stalls %d', (tile, score, stall) => {
    const state = position();
    const him = placePacman(state, tile, 'down');
    run(state, 1);
    const { y } = him;
    expect([state.score, ticksUntil(state, () => him.y > y) - 1]).toEqual([score, stall]);
  });

  it('goes through the tunnel', () => {
    const state = position();
    const him = placePacman(state, [0, 14], 'left');
    run(state, 8);
    expect(tileOf(him)).toEqual([27, 14]);
  });

  it('dies when he swaps tiles with a ghost', () => {
    const state = position({ food: new Uint8Array(300) });
    placePacman(state, [3, 29], 'right').x = 31;
    Object.assign(placeGhost(state, 0, [3, 29], 'left'), { x: 32, tile: state.maze.tileAt(4, 29), credit: 1 });
    run(state, 1);
    expect([state.phase, state.lives]).toEqual(['dying', 2]);
  });

  it('gets one more life at 10,000', () => {
    const state = position({ score: 9990 });
    placePacman(state, [2, 29], 'right');
    run(state, 40);
    expect(state.lives).toBe(4);
  });

  it('goes on to a full maze, and wins on the last', () => {
    const [first, last] = [1, 255].map((level) => position({ level, foodLeft: 1 }));
    for (const state of [first, last]) {
      placePacman(state, [2, 29], 'right');
      run(state, 2);
    }
    expect([first.level, first.foodLeft, first.phase, last.phase]).toEqual([2, 244, 'ready', 'over']);
  });
});

describe('ghosts', () => {
  it('are worth 200 to 1,600 in one fright, which stops the wave clock', () => {
    const state = position({ frightLeft: 99, food: new Uint8Array(300) });
    placePacman(state, [3, 29], 'right');
    for (const index of [0, 1, 2, 3]) placeGhost(state, index, [3 + index, 29], 'left', { frightened: true });
    expect(run(state, 30).map(({ value }) => value)).toEqual([200, 400, 800, 1600]);
    expect(state.waveTicks).toBe(0);
  });

  it('are worth 200 again after the next energizer', () => {
    const state = position({ frightLeft: 99, ghostsEaten: 3 });
    placePacman(state, [1, 3], 'down');
    placeGhost(state, 0, [1, 3], 'up');
    expect(run(state, 20).find(({ type }) => type === 'ghost').value).toBe(200);
  });

  it('get home from anywhere as eyes, and come back', () => {
    for (const [tile, { x, y }] of maze.tiles.entries()) {
      for (const exit of maze.exits[tile]) {
        const state = hidePacman(position());
        const ghost = placeGhost(state, 2, [x, y], ['', 'up', 'left', 'down', 'right'][OPPOSITE[exit]], {
          mode: 'eyes',
        });
        expect(ticksUntil(state, () => ghost.mode === 'roaming')).toBeLessThan(500);
      }
    }
  });

  it('leave by a shared count after a death, and Elroy waits for Clyde', () => {
    const state = position({ phase: 'dying', level: 3, foodLeft: 40, waveTicks: 500, wave: 1 });
    run(state, 1);
    expect([state.wave, state.waveTicks, state.elroyWaits]).toEqual([0, 0, true]);
    const out = [];
    for (let dots = 1; dots <= 32; dots++) {
      Object.assign(state.pacman, { tile: state.food.lastIndexOf(1), stall: 1 });
      run(state, 1);
      if (state.ghosts[out.length + 1].mode !== 'house') out.push(dots);
    }
    expect(out).toEqual([7, 17, 32]);
    hidePacman(state);
    ticksUntil(state, () => !state.elroyWaits);
    expect(state.ghosts[3].mode).toBe('roaming');
  });

  it.each([
    [4, 240],
    [5, 180],
  ])('on level %d leave after %d ticks without a dot', (level, ticks) => {
    const state = position({ phase: 'dying', level });
    run(state, 1);
    hidePacman(state);
    expect(ticksUntil(state, () => state.ghosts[1].mode !== 'house')).toBe(ticks);
  });

  it('cannot be made to reverse, enter a wall or turn up where it is forbidden', () => {
    const commands = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 40, maxLength: 40 });
    const obeys = fc.property(commands, (wishes) => {
      const state = hidePacman(position());
      const ghost = placeGhost(state, 0, [13, 11], 'left');
      for (let tick = 0; tick < 400 && state.phase === 'play'; tick++) {
        const before = ghost.heading;
        run(state, 1, [NONE, commandFor(0, wishes[Math.floor(tick / 10)])]);
        expect(ghost.heading).not.toBe(OPPOSITE[before]);
        expect(ghost.tile).not.toBe(NOWHERE);
        if (ghost.heading === UP) expect(['12,11', '15,11', '12,23', '15,23']).not.toContain(`${tileOf(ghost)}`);
      }
    });
    fc.assert(obeys, { seed: 1, numRuns: 30 });
  });
});

describe('steering', () => {
  function steered(keys, ticks = 70, start = [4, 5]) {
    const state = position({ food: new Uint8Array(300) });
    const him = placePacman(state, start, 'right');
    const steering = steerPacman();
    for (let tick = 0; tick < ticks; tick++) {
      for (const [at, direction] of keys) if (at === tick) steering.press({ direction, time: (tick * 1000) / 60 });
      run(state, 1, [steering.decide(state), NONE]);
    }
    return [...tileOf(him), him.heading];
  }

  it.each([0, 5, 13])('makes two turns of two quick keys, %d ticks apart', (gap) => {
    expect(
      steered([
        [0, DOWN],
        [gap, LEFT],
      ]),
    ).toEqual([1, 8, LEFT]);
  });

  it.each([
    [300, [DOWN, LEFT]],
    [301, [LEFT]],
  ])('queues of two keys %d ms apart %j', (time, turns) => {
    const steering = steerPacman();
    steering.press({ direction: DOWN, time: 0 });
    steering.press({ direction: LEFT, time });
    expect(steering.turns).toEqual(turns);
  });

  it('makes both turns even when the first is far off', () => {
    expect(
      steered(
        [
          [0, UP],
          [1, RIGHT],
        ],
        200,
        [1, 20],
      ),
    ).toEqual([9, 14, RIGHT]);
  });

  it('takes the opposite key for a change of mind', () => {
    expect(
      steered([
        [0, DOWN],
        [2, UP],
      ]),
    ).toEqual([6, 1, UP]);
  });

  it('does not hold up an escape behind a turn that is far off', () => {
    expect(
      steered(
        [
          [0, UP],
          [1, LEFT],
        ],
        3,
        [3, 29],
      )[2],
    ).toBe(LEFT);
  });

  it('lets a human steer Blinky', () => {
    const state = hidePacman(position());
    const blinky = placeGhost(state, 0, [4, 5], 'right');
    const steering = steerGhost({ bits: 1 }, 0);
    steering.press({ direction: DOWN, time: 0 });
    for (let tick = 0; tick < 40; tick++) run(state, 1, [NONE, steering.decide(state)]);
    expect([blinky.x >> 3, blinky.heading]).toEqual([6, DOWN]);
  });
});

describe('view', () => {
  it('folds the whole maze into 80x24, and tells every kind of ghost apart without colour', () => {
    const { state } = matchOf(pacman, []);
    Object.assign(state, { phase: 'play', frightLeft: 300 });
    placeGhost(state, 1, [6, 5], 'left', { frightened: true });
    placeGhost(state, 2, [21, 5], 'left', { mode: 'eyes' });
    expect(
      picture(pacman, state)
        .rows()
        .map((row) => row.trimEnd())
        .join('\n'),
    ).toMatchInlineSnapshot(`
      "+-------------------------+ +-------------------------+  SCORE   0
      | . . . . . . . . . . . . | | . . . . . . . . . . . . |  BEST    -
      | . +-----+ . +-------+ . | | . +-------+ . +-----+ . |  LEVEL   1 cherries
      | O +-----+ . +-------+ . +-+ . +-------+ . +-----+ O |  LIVES   C C C
      | . . . . ./~\\. . . . . . . . . . . . . .o o. . . . . |
      | . ------- . +-+ . ------+-+------ . +-+ . ------- . |  Pac-Man one
      | . . . . . . | | . . . . | | . . . . | | . . . . . . |  Ghosts  two
      +---------+ . | +------   +-+   ------+ | . +---------+
                | . | |         /B\\         | | . |
                | . | |   +-----===-----+   | | . |
      ----------+ . +-+   |             |   +-+ . +----------
                  .       |         /C\\ |       .
      ----------+ . +-+   |             |   +-+ . +----------
                | . | |   +-------------+   | | . |
                | . | |                     | | . |
      +---------+ . +-+   ------+-+------   +-+ . +---------+
      | . . . . . . . . . . . . | | . . . . . . . . . . . . |
      | . ----+-+ . --------- . +-+ . --------- . +-+---- . |
      | O . . | | . . . . . . . (@) . . . . . . . | | . . O |
      +---- . +-+ . +-+ . ------+-+------ . +-+ . +-+ . ----+
      | . . . . . . | | . . . . | | . . . . | | . . . . . . |
      | . ----------+-+------ . +-+ . ------+-+---------- . |
      | . . . . . . . . . . . . . . . . . . . . . . . . . . |
      +-----------------------------------------------------+"
    `);
    expect(picture(pacman, { ...state, frightLeft: 100 }).rows()[4]).toContain('/!\\');
  });

  it.each([
    [80, 24, 24],
    [80, 31, 31],
    [120, 50, 50],
    [240, 65, 65],
  ])('at %dx%d takes %d rows, and shows all 240 dots', (width, height, rows) => {
    const lines = picture(pacman, { ...matchOf(pacman, []).state, phase: 'over' }, { width, height }).rows();
    const text = lines.join('');
    // Where the maze is folded, a dot shares its cell with the next, or with an energizer.
    const hidden = rows === 24 ? 32 : 0;
    expect(lines.filter((line) => line.trim())).toHaveLength(rows);
    expect(text.split(/[.*]/).length - 1 + hidden).toBe(240);
  });
});
