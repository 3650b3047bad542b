// The arcade's figures, checked on the running game. samples/facts.json says where they come from.
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { classic, classicTarget } from '../../../src/games/pacman/ghosts/classic.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { GHOST_NAMES } from '../../../src/games/pacman/rules/state.ts';
import { hidePacman, placeGhost, placePacman, position, run, ticksUntil, way } from './position.ts';
import facts from './samples/facts.json';

it.each(facts.decisions)('$ghost at $junction: $tag', (fact) => {
  const state = position({ wave: fact.mode === 'scatter' ? 0 : 1, foodLeft: fact.elroy ? 20 : 200 });
  const index = GHOST_NAMES.indexOf(fact.ghost);
  placePacman(state, fact.pacman, fact.pacmanDir);
  if (fact.blinky) placeGhost(state, 0, fact.blinky, 'left');
  const ghost = placeGhost(state, index, fact.junction, fact.arriving, fact.mode === 'eyes' ? { mode: 'eyes' } : {});
  const { x, y } = fact.mode === 'eyes' ? state.maze.tiles[state.maze.doorTiles[0]] : classicTarget(state, index);
  expect([x, y]).toEqual(fact.target);
  run(state, 1, [0, classic.create(createRandom(1), 1).decide(state)]);
  expect(ghost.heading).toBe(way(fact.exit));
});

describe.each([...facts.levels, { ...facts.levels[20], level: 40 }])('level $level', (row) => {
  const { level, pixelsPer16Frames: speeds } = row;

  function covered(state, actor) {
    const from = actor.x;
    actor.credit = 0;
    run(state, 16);
    return Math.abs(actor.x - from);
  }

  const pacmanCovers = (rest) => {
    const state = position({ level, food: new Uint8Array(300), ...rest });
    return covered(state, placePacman(state, [2, 29], 'right'));
  };
  const blinkyCovers = (rest, tile = [2, 29], more = {}) => {
    const state = hidePacman(position({ level, ...rest }));
    return covered(state, placeGhost(state, 0, tile, 'right', more));
  };

  /** Puts him on the next dot, until `done`. Returns how many he has eaten. */
  function feed(state, done) {
    for (run(state, 1); !done(); run(state, 1)) {
      Object.assign(state.pacman, { tile: state.food.lastIndexOf(1), stall: 1 });
      for (const ghost of state.ghosts) ghost.credit = -99;
    }
    return 244 - state.foodLeft;
  }

  it('moves everyone at its speeds', () => {
    expect([pacmanCovers(), blinkyCovers(), blinkyCovers({}, [2, 14])]).toEqual([
      speeds.pacman,
      speeds.ghost,
      speeds.ghostTunnel,
    ]);
    if (row.frightFrames === 0) return;
    const fright = { frightLeft: 50 };
    expect([pacmanCovers(fright), blinkyCovers(fright, undefined, { frightened: true })]).toEqual([
      speeds.pacmanFright,
      speeds.ghostFright,
    ]);
  });

  it('speeds Blinky up at its dot counts', () => {
    const [first, second] = row.elroyDotsLeft;
    const covers = [first + 1, first, second + 1, second].map((foodLeft) => blinkyCovers({ foodLeft }));
    expect(covers).toEqual([speeds.ghost, speeds.elroy1, speeds.elroy1, speeds.elroy2]);
  });

  it('swaps scatter and chase on time', () => {
    const state = hidePacman(position({ level }));
    let ticks = 0;
    expect(row.modeSwitchFrames.map((_, wave) => (ticks += ticksUntil(state, () => state.wave > wave)))).toEqual(
      row.modeSwitchFrames,
    );
  });

  it('frightens for its time, and always reverses', () => {
    const state = position({ level });
    placePacman(state, [1, 3], 'up');
    const ghost = placeGhost(state, 0, [20, 29], 'right');
    run(state, 1);
    hidePacman(state);
    expect(ghost.heading).toBe(way('left'));
    expect(ticksUntil(state, () => !ghost.frightened)).toBe(row.frightFrames);
  });

  it('lets ghosts out at its dot counts', () => {
    const state = { ...pacman.rules.create(1, { level, lives: 3 }), phase: 'play' };
    state.pacman.stall = 9;
    run(state, 3);
    const out = [1, 2, 3].map((index) => feed(state, () => state.ghosts[index].mode !== 'house'));
    expect(out).toEqual(Object.values(row.releaseAtTotalDots));
  });

  it('offers its fruit after 70 and 170 dots, for 9 to 10 seconds', () => {
    const state = hidePacman(position({ level }));
    expect(feed(state, () => state.fruitLeft > 0)).toBe(70);
    hidePacman(state);
    expect(Math.abs(ticksUntil(state, () => state.fruitLeft === 0) - 570)).toBeLessThanOrEqual(30);
    expect(feed(state, () => state.fruitLeft > 0)).toBe(170);
    const before = state.score;
    state.pacman.tile = state.maze.tileAt(13, 17);
    run(state, 1);
    expect(state.score - before).toBe(row.fruitPoints);
  });
});
