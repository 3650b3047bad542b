// A trained policy reads its numbers by their places, so the tables of docs/gymnasium.md must hold.

import { expect, it } from 'vitest';
import { findGame } from '../../src/games/index.ts';
import { spacesOf } from '../../src/pipe/spaces.ts';
import { matchOf } from '../support/games.ts';

function vectorOf(id, change) {
  const game = findGame(id);
  const { state, options } = matchOf(game, []);
  const { shape, write } = spacesOf(game, 0, options, 'vector');
  const out = new Float32Array(shape[0]);
  change(state);
  write(state, out, 0);
  return [...out];
}

const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 2));

it("keeps the places of Pong's numbers", () => {
  const ball = { x: 108, y: 243, vx: -1e6, vy: 60 };
  const fields = { ball, paddles: [243, 0], spin: 120, swings: [0, 1], points: [3, 4], pointsToWin: 10 };
  expect(vectorOf('pong', (state) => Object.assign(state, fields))).toEqual([
    ...near(-0.5, 1, -1, 0.1, 1, -1, 0, 1, 0.2, 0),
    expect.toSatisfy((swing) => swing > 0),
    ...near(0.3, 0.4),
  ]);
});

it("keeps the places of Brick Breaker's numbers", () => {
  const vector = vectorOf('bricks', (state) => {
    Object.assign(state, { ball: { ...state.ball, x: 108, y: 243, vx: -1e6, vy: 0 }, paddle: 0, lives: 2, level: 0 });
    state.wall.fill(0)[1] = 2;
  });
  expect(vector.slice(0, 11)).toEqual(near(-0.5, 1, -1, 0, 1, -1, 0.4, 0, 0, 1, 0));
});

it("keeps the places of Pac-Man's numbers", () => {
  const vector = vectorOf('pacman', (state) => {
    Object.assign(state, { frightLeft: 60, fruitLeft: 120, lives: 2 });
    state.ghosts[0].frightened = true;
  });
  const at = (...places) => places.map((place) => vector[place]);
  expect(vector.slice(0, 11)).toEqual(near(1, 0.1, 0.2, 1, 0.4, 1 / 255, 0, 0, 0.516, -1, 0));
  expect([at(15, 25), at(31, 37, 43, 49)]).toEqual([
    [-1, 0],
    [0, 1, 0, 1],
  ]);
  // To his left: food, an energizer, no ghost that kills, a frightened one and the fruit, each some whole tiles away.
  const away = expect.toSatisfy((nearness) => Math.abs(4 / nearness - Math.round(4 / nearness)) < 0.001);
  expect(vector.slice(38, 43)).toEqual([away, away, 0, away, away]);
});

it('shows Pac-Man food that comes back while he stands still', () => {
  const game = findGame('pacman');
  const { state, options } = matchOf(game, []);
  const { shape, writerForMatch } = spacesOf(game, 0, options, 'vector');
  const write = writerForMatch();
  const out = new Float32Array(shape[0]);
  write({ ...state, food: state.food.map(() => 0), foodLeft: 0 }, out, 0);
  write(state, out, 0);
  expect([...out]).toEqual(vectorOf('pacman', () => {}));
});
