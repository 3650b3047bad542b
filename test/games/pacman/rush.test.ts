import { describe, expect, it } from 'vitest';
import { createControllers, Match } from '../../../src/engine/match.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { classicMaze } from '../../../src/games/pacman/rules/classic-maze.ts';
import { DOT, Maze } from '../../../src/games/pacman/rules/maze.ts';
import { createRush, halfOf, LEVEL_TICKS, MEDALS, RUSH_TICKS } from '../../../src/games/pacman/rules/rush.ts';
import { createOn } from '../../../src/games/pacman/rules/state.ts';
import { builtInStrategy } from '../../../src/games/players.ts';
import { resultOf } from '../../../src/games/report.ts';
import { COLOR, matchOf, PLAIN, picture } from '../../support/games.ts';
import { mazeTapper } from '../../support/maze-tapper.ts';
import { hidePacman, placeGhost, placePacman, position, run, ticksUntil } from './position.ts';

const RUSH = { mode: 'rush' };
const [BRONZE, SILVER, GOLD] = MEDALS;
const { view } = pacman.ui;
const valuesOf = (events, wanted) => events.filter(({ type }) => type === wanted).map(({ value }) => value);

function rushing(rush = {}, { maze = classicMaze(), ...rest } = {}) {
  return position({ maze, lives: 1, rush: { ...createRush(maze, 1), ...rush }, ...rest });
}

function visit(state, { x, y }) {
  placePacman(state, [x, y], 'left').stall = 1;
  return run(state, 1);
}

function eatHalf(state, half) {
  const { maze, food } = state;
  return maze.tiles.flatMap((at, tile) => (food[tile] && halfOf(maze, tile) === half ? visit(state, at) : []));
}

const eatFruit = (state) => visit(state, state.maze.tiles[state.maze.fruitTiles[0]]);

function die(state) {
  placeGhost(state, 0, [12, 11], 'left', { frightened: false });
  return visit(state, { x: 12, y: 11 });
}

describe('the clock', () => {
  it('runs for three minutes, raises the level on the way, and ticks through the last ten seconds', () => {
    const state = hidePacman(rushing());
    const events = run(state, 10_799);
    expect(valuesOf(events, 'tick')).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    expect([valuesOf(events, 'level-up'), state.level, state.phase]).toEqual([[2, 3, 4, 5], 5, 'play']);
    expect([run(state, 1), state.phase]).toMatchObject([[{ type: 'game-over' }], 'over']);
  });

  it('starts from --level, and takes no notice of --lives', () => {
    const { state } = matchOf(pacman, [], 1, { ...RUSH, level: 7, lives: 9 });
    run(state, 2);
    expect([state.level, state.lives]).toEqual([7, 1]);
  });

  it("loses ten seconds and the dots' worth to a death, and no life", () => {
    const state = rushing({ timeLeft: 5000, streak: 200 });
    die(state);
    run(state, 1);
    expect(state).toMatchObject({ phase: 'ready', lives: 1, rush: { timeLeft: 4399, streak: 0, deaths: 1 } });
  });

  it('shows a death that uses up the time, and then ends', () => {
    const state = rushing({ timeLeft: 300 }, { score: BRONZE.score });
    die(state);
    expect([state.phase, state.rush.timeLeft]).toEqual(['dying', 0]);
    expect([run(state, 1), state.phase]).toMatchObject([[{ type: 'finish' }], 'over']);
  });

  it('does not leave the ghosts scattering when a new level has a shorter wave', () => {
    const state = hidePacman(rushing({ timeLeft: RUSH_TICKS - 4 * LEVEL_TICKS + 1 }, { level: 4, waveTicks: 350 }));
    expect(ticksUntil(state, () => state.wave === 1)).toBe(2);
  });
});

describe('dots and fruit', () => {
  it('pays 10 more for every 60 dots, up to 50', () => {
    const state = rushing();
    const events = [0, 1, 0, 1].flatMap((half) => [...eatHalf(state, half), ...eatFruit(state)]);
    const expected = [10, 20, 30, 40, 50, 50, 50, 50].flatMap((points) => Array(60).fill(points));
    expect(valuesOf(events, 'dot')).toEqual(expected);
    expect([valuesOf(events, 'medal'), state.lives]).toEqual([[BRONZE.score, SILVER.score], 1]);
  });

  it('brings a fruit only for a cleared half, keeps it through a death, and fills only that half', () => {
    const state = rushing();
    visit(state, { x: 1, y: 1 });
    expect(eatFruit(state)).toEqual([]);
    expect(valuesOf(eatHalf(state, 1), 'half-cleared')).toEqual([1]);
    die(state);
    run(state, 1);
    expect(valuesOf(eatFruit(state), 'refill')).toEqual([1]);
    expect([state.foodLeft, state.food.filter(Boolean).length, state.fruitLeft]).toEqual([243, 243, 0]);
  });

  it('plays on in a bare maze, where one fruit fills both halves', () => {
    const state = rushing();
    eatHalf(state, 0);
    eatHalf(state, 1);
    expect([state.foodLeft, state.phase]).toEqual([0, 'play']);
    expect(valuesOf(eatFruit(state), 'refill')).toEqual([0, 1]);
    expect(state.food).toEqual(state.maze.food);
  });

  it('gives no fruit for a half that never had food', () => {
    const maze = new Maze(classicMaze().rows.map((row) => row.slice(0, 14) + row.slice(14).replace(/[.o]/g, ' ')));
    const state = rushing({}, { maze });
    expect(eatFruit(state)).toEqual([]);
    eatHalf(state, 0);
    expect([valuesOf(eatFruit(state), 'refill'), state.fruitLeft]).toEqual([[0], 0]);
  });

  it('shares nothing with a clone', () => {
    const state = rushing();
    eatHalf(pacman.rules.clone(state), 0);
    expect(state.rush).toEqual(rushing().rush);
  });
});

describe('players', () => {
  it.each(['ai-greedy', 'ai-easy', 'ai-normal', 'ai-hard'])('%s fetches the last dot, and then the fruit', (name) => {
    const state = rushing({ foodIn: [1, 0] }, { foodLeft: 1 });
    state.food.fill(0)[state.maze.tileAt(1, 1)] = DOT;
    const [player] = createControllers([builtInStrategy(pacman, 0, name)], 1);
    for (let tick = 0; tick < 900 && state.rush.refills === 0; tick++) run(state, 1, [player.decide(state), 0]);
    expect(state.rush.refills).toBe(1);
  });

  it.each(['classic', 'team', 'random'])('keep the counts true against %s, in a lopsided maze', (ghosts) => {
    const maze = new Maze(
      classicMaze().rows.map((row, y) => (y > 8 ? row.replace(/^(.{14})/, (left) => left.replaceAll('.', ' ')) : row)),
    );
    const rules = { ...pacman.rules, create: (seed, options) => createOn(maze, seed, options) };
    const strategies = [mazeTapper, builtInStrategy(pacman, 1, ghosts)];
    const match = new Match(rules, 1, { ...RUSH, level: 1 }, createControllers(strategies, 1));
    const { state } = match;
    for (let second = 1; second <= 181; second++) {
      match.run(60 * second);
      const left = [0, 1].map((half) => state.food.filter((food, tile) => food && halfOf(maze, tile) === half).length);
      expect([state.rush.foodIn, state.foodLeft]).toEqual([left, left[0] + left[1]]);
    }
    expect([match.over, state.rush.refills > 0]).toEqual([true, true]);
  });
});

describe('what is told', () => {
  it('adds to messages and results only in a rush', () => {
    const state = rushing({ streak: 60 });
    eatHalf(state, 0);
    expect(pacman.observer.observe(state, 0)).toMatchObject({
      fruitLeft: 10_678,
      rush: { timeLeft: 10_678, dotPoints: 40, streak: 180, deaths: 0, cleared: ['left'], medal: null },
    });
    expect(pacman.observer.constants(state).rush.medals.gold).toBe(GOLD.score);
    expect(resultOf(pacman, { ...state, score: SILVER.score })).toMatchObject({ medal: 'silver', refills: 0 });
    expect(resultOf(pacman, position())).toEqual({ score: 0, level: 1, lives: 3 });
  });

  it.each([
    [BRONZE.score - 10, 'TIME UP', '10 short of bronze'],
    [BRONZE.score, 'BRONZE MEDAL!', 'short of silver'],
    [GOLD.score, 'GOLD MEDAL!', /points$/],
  ])('names the medal for %d on the end card', (score, title, line) => {
    const banner = view.banner('over', rushing({}, { score }), []);
    expect([banner.title, banner.lines[0]]).toEqual([title, expect.stringMatching(line)]);
  });

  it("shows the dot's worth, the medals and the fruit", () => {
    const state = rushing({ streak: 90, cleared: [true, false] }, { score: 12_000, fruitLeft: 1 });
    expect(picture(pacman, state).rows().join('\n')).toMatch(
      /DOT +20 pts ###---[\s\S]*MEDAL +bronze ###---[\s\S]*NEXT +silver 16,000[\s\S]*Get the fruit![\s\S]*>> +o\^o +<</,
    );
  });

  it.each([PLAIN, COLOR])('moves the clock when nothing else changes (%o)', (look) => {
    const state = hidePacman(rushing());
    const cells = picture(pacman, state, { look });
    const panel = () => cells.rows().map((row) => row.slice(55));
    const scene = { state, effects: [], interludeTicks: 0, names: ['one', 'two'], hints: [] };
    view.draw(cells, scene);
    const before = panel();
    run(state, 60);
    view.draw(cells, scene);
    expect(panel()).not.toEqual(before);
  });
});
