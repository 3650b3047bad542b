// Pac-Man has two seats: he is one, and the four ghosts are the other. rules/ moves everyone and decides what is legal,
// in any maze of mazes/. players/ has the AIs for his seat, and ghosts/ those for theirs. observer.ts and restore.ts
// turn a state into a bot's message and back.

import type { Options } from '../../engine/options.ts';
import { MIRRORED, type Twist } from '../challenges.ts';
import type { Game } from '../game.ts';
import { HUMAN } from '../players.ts';
import { farRange, type Range } from '../report.ts';
import { classic, guessGhosts } from './ghosts/classic.ts';
import { hunters } from './ghosts/hunters/hunters.ts';
import { random as randomGhosts } from './ghosts/random.ts';
import { team } from './ghosts/team/team.ts';
import { hunt } from './hunt.ts';
import { learning } from './learning.ts';
import { observer } from './observer.ts';
import { avoid } from './players/avoid.ts';
import { easy } from './players/easy.ts';
import { greedy } from './players/greedy.ts';
import { hard } from './players/hard.ts';
import { master } from './players/master/master.ts';
import { normal } from './players/normal.ts';
import { random } from './players/random.ts';
import { rules } from './rules/index.ts';
import { LAST_LEVEL, PERFECT_SCORE } from './rules/levels.ts';
import { levelAt, MEDALS, medalFor, RUSH_TICKS } from './rules/rush.ts';
import type { PacmanState } from './rules/state.ts';
import { steerGhost, steerPacman } from './steering.ts';
import { blend } from './view/blend.ts';
import { view } from './view/view.ts';
import { howToPlay } from './view/words.ts';

type RushResult = { medal: string | null; deaths: number; refills: number };
type PacmanResult = { score: number; level: number; lives: number } & Partial<RushResult>;

function levelRange({ mode, level }: Options): Range {
  const first = Number(level);
  return farRange(first, mode === 'rush' ? levelAt({ firstLevel: first, timeLeft: 0 }) : LAST_LEVEL);
}

function rush(name: string, options: Options): Twist<PacmanState> {
  return { name, options: { mode: 'rush', ...options }, seconds: Infinity };
}

const TWISTS: readonly (readonly Twist<PacmanState>[])[] = [
  [
    rush('a new maze', { maze: 'random' }),
    { ...rush('ghosts that hunt as a team', {}), against: team },
    { ...rush('a quarter faster', { maze: 'orchard' }), speed: 1.25 },
    rush('from level 5', { maze: 'harbour', level: 5 }),
    { ...rush('ghosts that wander', { maze: 'random' }), against: randomGhosts },
  ],
  [
    { name: 'one life', about: 'The first ghost that catches you ends it.', options: { lives: 1, maze: 'random' } },
    {
      ...rush('ghosts that hunt as a team', { maze: 'random' }),
      about: 'They set traps, so keep two ways out.',
      against: team,
    },
    { name: 'fearless ghosts', about: 'Energizers frighten nobody.', options: { level: 19 } },
    { ...rush(MIRRORED.name, {}), ...MIRRORED },
    {
      name: 'one minute',
      about: 'Dots are slow money. Gather the ghosts, and eat all four.',
      options: { maze: 'random' },
      seconds: 60,
    },
    { ...rush('in the dark', {}), about: 'You see a ghost only when it is near.', handicap: 'fog' },
  ],
];

export const pacman: Game<PacmanState, PacmanResult> = {
  rules,
  controllers: [
    {
      strategies: [easy, normal, hard, random, greedy, avoid, master],
      standIn: normal,
      easiest: easy,
      default: HUMAN,
      createSteering: steerPacman,
    },
    {
      strategies: [classic, team, randomGhosts, hunters],
      standIn: classic,
      easiest: randomGhosts,
      default: classic,
      createSteering: steerGhost,
      guess: guessGhosts,
    },
  ],
  report: {
    details: ({ level, lives, score, rush }) => ({
      level,
      lives,
      ...(rush && { medal: medalFor(score)?.name ?? null, deaths: rush.deaths, refills: rush.refills }),
    }),
    // The clock starts after the first tick.
    longest: ({ mode }) => (mode === 'rush' ? RUSH_TICKS + 1 : Infinity),
    measures: [
      {
        key: 'score',
        title: 'score',
        of: ({ score }) => score,
        range: ({ maze }) => farRange(0, maze === 'classic' ? PERFECT_SCORE : Infinity),
      },
      {
        key: 'level',
        title: 'level',
        of: ({ level }) => level,
        range: levelRange,
      },
    ],
  },
  observer,
  learning,
  ui: {
    title: 'Pac-Man',
    aliases: ['pac-man'],
    summary: "The arcade's maze, and four ghosts that chase you",
    seatTitles: ['Pac-Man', 'Ghosts'],
    seatGoals: { 1: 'Catch Pac-Man. You are Blinky, in red' },
    pieceTitles: ['Red ghost', 'Pink ghost', 'Cyan ghost', 'Orange ghost'],
    howToPlay,
    view,
    blend,
    blendHides: ({ phase }) => phase === 'ghost-eaten',
    marks: { death: 'death', cleared: 'level', refill: 'level' },
    cues: {
      intro: { sound: 'intro' },
      dot: { sound: 'dot' },
      energizer: { sound: 'energizer' },
      ghost: { sound: 'ghost' },
      fruit: { sound: 'fruit' },
      'extra-life': { sound: 'win', big: true },
      death: { sound: 'death', big: true },
      cleared: { sound: 'victory', big: true },
      'half-cleared': { sound: 'win' },
      refill: { sound: 'refill' },
      tick: { sound: 'tick' },
      medal: { sound: 'medal', big: true },
      finish: { sound: 'victory', big: true },
      'game-over': { sound: 'game-over' },
    },
  },
  twists: TWISTS,
  party: hunt,
  medals: { rush: MEDALS },
};
