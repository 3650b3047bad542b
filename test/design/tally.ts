// A tiny fourth game: press up five times.
import { NONE, UP } from '../../src/engine/command.ts';
import { PaddleSteering } from '../../src/engine/paddle-steering.ts';
import { PALETTE } from '../../src/gfx/color.ts';

const eager = { name: 'ai-normal', summary: 'Always up', create: () => ({ decide: () => UP }) };
const idle = { name: 'ai-easy', summary: 'Never moves', create: () => ({ decide: () => NONE }) };

export const tally = {
  id: 'tally',
  aliases: [],
  title: 'Tally',
  summary: 'Count to five',
  howToPlay: ['Press up.'],
  options: [{ name: 'goal', summary: 'what to count to', usual: 5, range: [1, 9] }],
  seats: [
    {
      id: 'p1',
      title: 'Counter',
      strategies: [eager, idle],
      standIn: 'ai-normal',
      usual: 'human',
      createSteering: () => new PaddleSteering({ height: 12, stride: 1, fieldHeight: 100, centre: () => 50 }),
    },
  ],
  create: (_seed, { goal }) => ({ count: 0, goal }),
  clone: (state) => ({ ...state }),
  step: (state, [command]) => {
    if (command === UP) state.count++;
  },
  isOver: ({ count, goal }) => count >= goal,
  interlude: () => undefined,
  result: ({ count }) => ({ score: count }),
  measures: [{ key: 'score', title: 'score', of: ({ score }) => score }],
  cues: {},
  bots: { constants: {}, observe: ({ count }) => ({ count }) },
  view: {
    minSize: { width: 40, height: 12 },
    draw: (cells, { state, names }) => {
      cells.centred(1, `${names[0]} has counted ${state.count}`, PALETTE.text);
      return { x: cells.width / 2, y: cells.height / 2 };
    },
    banner: () => undefined,
  },
};
