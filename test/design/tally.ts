// A tiny fourth game: push a box to the top, and count the pushes.

import { directionOf, NONE, UP } from '../../src/engine/command.ts';
import { PaddleSteering } from '../../src/engine/paddle-steering.ts';
import { between, cloneRandom, createRandom } from '../../src/engine/random.ts';
import { PALETTE } from '../../src/gfx/color.ts';
import { drawCourt } from '../../src/gfx/court.ts';
import { ball } from '../../src/gfx/stock-art.ts';

const FIELD = { width: 160, height: 90 };
const GOAL = { name: 'goal', summary: 'what to count to', type: 'number', default: 5, range: [1, 9] };

const rules = {
  id: 'tally',
  version: 1,
  kind: 'score',
  seats: [{ id: 'p1', pieces: 1 }],
  options: [GOAL],
  create: (seed, { goal }) => ({ count: 0, goal, x: 80, random: createRandom(seed) }),
  clone: (state, reseed) => ({ ...state, random: cloneRandom(state.random, reseed) }),
  step: (state, { commands }) => {
    if (state.count >= state.goal || directionOf(commands[0], 0) !== UP) return;
    state.count++;
    state.x = between(state.random, 20, 140);
  },
  status: ({ count, goal }) => (count >= goal ? 'over' : 'play'),
  returns: ({ count }) => [count],
};

const pusher = (name, rest) => ({
  name,
  summary: `Pushes, and rests ${rest} ticks`,
  create: (_random, _seat, tick = 0) => ({ decide: () => (tick++ % (rest + 1) === 0 ? UP : NONE) }),
});
const strategies = [pusher('ai-easy', 30), pusher('ai-normal', 3), pusher('ai-hard', 0)];
const createSteering = () => new PaddleSteering({ height: 12, stride: 1, fieldHeight: 100, centre: () => 50 });

function draw(cells, { state: { count, goal, x }, names, hints }) {
  const captions = [names[0], `has counted ${count}`].map((text) => ({ text, ink: PALETTE.text }));
  const canvas = drawCourt(cells, { field: FIELD, paper: PALETTE.panel, captions, hints });
  canvas.sprite({ x, y: 80 - (70 * count) / goal, width: 10, height: 10 }, ball(PALETTE.accent));
  return { x: cells.width / 2, y: cells.height / 2 };
}

const words = { title: 'Tally', aliases: [], summary: 'Count to five', seatTitles: ['Counter'] };
const view = { minSize: () => ({ width: 40, height: 12 }), draw, banner() {}, summary: ({ count }) => `${count}` };

export const tally = {
  rules,
  controllers: [{ strategies, standIn: strategies[1], easiest: strategies[0], default: 'human', createSteering }],
  report: { details: () => ({}), measures: [{ key: 'score', title: 'score', of: ({ score }) => score }] },
  observer: { constants: () => ({}), observe: ({ count }) => ({ count }) },
  ui: { ...words, howToPlay: () => ['Press up.'], view, cues: {} },
};
