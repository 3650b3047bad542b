import type { Game } from '../game.ts';
import { HUMAN } from '../players.ts';
import { classic } from './ghosts/classic.ts';
import { random as randomGhosts } from './ghosts/random.ts';
import { team } from './ghosts/team/team.ts';
import { observer } from './observer.ts';
import { avoid } from './players/avoid.ts';
import { easy } from './players/easy.ts';
import { greedy } from './players/greedy.ts';
import { hard } from './players/hard.ts';
import { normal } from './players/normal.ts';
import { random } from './players/random.ts';
import { rules } from './rules/index.ts';
import type { PacmanState } from './rules/state.ts';
import { steerBlinky, steerPacman } from './steering.ts';
import { view } from './view/view.ts';

type PacmanResult = { score: number; level: number; lives: number };

export const pacman: Game<PacmanState, PacmanResult> = {
  rules,
  controllers: [
    {
      strategies: [easy, normal, hard, random, greedy, avoid],
      standIn: normal,
      default: HUMAN,
      createSteering: steerPacman,
    },
    { strategies: [classic, team, randomGhosts], standIn: classic, default: classic, createSteering: steerBlinky },
  ],
  report: {
    details: ({ level, lives }) => ({ level, lives }),
    measures: [
      { key: 'score', title: 'score', of: ({ score }) => score },
      { key: 'level', title: 'level', of: ({ level }) => level },
    ],
  },
  observer,
  ui: {
    title: 'Pac-Man',
    aliases: ['pac-man'],
    summary: "The arcade's maze, and ghosts that hunt as a team",
    seatTitles: ['Pac-Man', 'Ghosts'],
    howToPlay: () => [
      'Eat every dot. After an energizer you can eat the ghosts too.',
      'Press a turn early and it is kept. A human ghost steers Blinky, in red.',
    ],
    view,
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
  },
};
