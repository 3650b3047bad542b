import { type Interlude, TICKS_PER_SECOND } from '../../engine/rules.ts';
import { type Game, HUMAN } from '../game.ts';
import { bots } from './bots.ts';
import { classic } from './ghosts/classic.ts';
import { random as randomGhosts } from './ghosts/random.ts';
import { team } from './ghosts/team/team.ts';
import { avoid } from './players/avoid.ts';
import { easy } from './players/easy.ts';
import { greedy } from './players/greedy.ts';
import { hard } from './players/hard.ts';
import { normal } from './players/normal.ts';
import { random } from './players/random.ts';
import { LAST_LEVEL } from './rules/levels.ts';
import { clone, create, type PacmanState, type Phase } from './rules/state.ts';
import { step } from './rules/step.ts';
import { steerBlinky, steerPacman } from './steering.ts';
import { CLEARED_TICKS, DYING_TICKS } from './view/board.ts';
import { view } from './view/view.ts';

type PacmanResult = { score: number; level: number; lives: number };

const INTERLUDES: Partial<Record<Phase, Interlude>> = {
  ready: { ticks: 2 * TICKS_PER_SECOND },
  'ghost-eaten': { ticks: 30 },
  dying: { ticks: DYING_TICKS },
  cleared: { ticks: CLEARED_TICKS },
};

export const pacman: Game<PacmanState, PacmanResult> = {
  id: 'pacman',
  aliases: ['pac-man'],
  title: 'Pac-Man',
  summary: "The arcade's maze, and ghosts that hunt as a team",
  howToPlay: [
    'Eat every dot. After an energizer you can eat the ghosts too.',
    'Press a turn early and it is kept. A human ghost steers Blinky, in red.',
  ],
  options: [
    { name: 'level', summary: 'the level to start on', usual: 1, range: [1, LAST_LEVEL] },
    { name: 'lives', summary: 'lives to start with', usual: 3, range: [1, 99] },
  ],
  seats: [
    {
      id: 'p1',
      title: 'Pac-Man',
      strategies: [easy, normal, hard, random, greedy, avoid],
      standIn: normal.name,
      usual: HUMAN,
      createSteering: steerPacman,
    },
    {
      id: 'ghosts',
      title: 'Ghosts',
      pieces: 4,
      strategies: [classic, team, randomGhosts],
      standIn: classic.name,
      usual: classic.name,
      createSteering: steerBlinky,
    },
  ],
  create,
  clone,
  step,
  isOver: ({ phase }) => phase === 'over',
  interlude: ({ phase }) => INTERLUDES[phase],
  result: ({ score, level, lives }) => ({ score, level, lives }),
  measures: [
    { key: 'score', title: 'score', of: ({ score }) => score },
    { key: 'level', title: 'level', of: ({ level }) => level },
  ],
  view,
  bots,
  cues: {
    intro: { sound: 'intro' },
    dot: { sound: 'dot' },
    energizer: { sound: 'energizer' },
    ghost: { sound: 'ghost' },
    fruit: { sound: 'fruit' },
    'extra-life': { sound: 'win', big: true },
    death: { sound: 'death', big: true },
    cleared: { sound: 'victory', big: true },
    'game-over': { sound: 'game-over' },
  },
};
