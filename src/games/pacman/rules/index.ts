// Pac-Man's rules. step.ts plays one tick of the state (state.ts): it moves him, feeds him, moves the ghosts and sees
// who met. A maze (maze.ts) never changes, and owns the tables of distances that the AIs use (paths.ts). The files
// named rush add that mode's clock and refills.

import { type Rules, type Status, TICKS_PER_SECOND } from '../../../engine/rules.ts';
import { MAZE_OPTION } from '../mazes/index.ts';
import { LAST_LEVEL } from './levels.ts';
import { clone, create, type PacmanPhase, type PacmanState } from './state.ts';
import { step } from './step.ts';

export const DYING_TICKS = 130;

const STATUS: Readonly<Record<Exclude<PacmanPhase, 'play'>, Status>> = {
  start: 'play',
  ready: { ticks: 2 * TICKS_PER_SECOND },
  'ghost-eaten': { ticks: 30 },
  dying: { ticks: DYING_TICKS },
  cleared: { ticks: 110 },
  over: 'over',
};

export const rules: Rules<PacmanState> = {
  id: 'pacman',
  version: 1,
  kind: 'score',
  seats: [
    { id: 'p1', pieces: 1 },
    { id: 'ghosts', pieces: 4 },
  ],
  options: [
    { name: 'level', summary: 'the level to start on', type: 'number', default: 1, range: [1, LAST_LEVEL] },
    { name: 'lives', summary: 'lives to start with', type: 'number', default: 3, range: [1, 99], modes: ['classic'] },
    {
      name: 'mode',
      summary: 'the way to play',
      type: 'word',
      default: 'classic',
      words: ['classic', 'rush'],
      about: {
        classic: 'Clear level after level while your lives last',
        rush: 'Three minutes to score, for bronze, silver or gold',
      },
    },
    MAZE_OPTION,
  ],
  create,
  clone,
  step,
  status: ({ phase }) => (phase === 'play' ? phase : STATUS[phase]),
  returns: ({ score }) => [score, 0 - score],
  fingerprint: ({ pacman, ghosts, lives, random }) => [
    ...[pacman, ...ghosts].flatMap(({ x, y }) => [x, y]),
    lives,
    random.bits,
  ],
};
