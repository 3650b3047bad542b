// The first daily files did not say what was played. This is the schedule that they were played by, whatever it is now.
import { dayOf } from './dates.ts';

/** What a day's challenge was. */
export interface DayLabel {
  game: string;
  mode: string;
  twist: string;
}

const FIRST_SCHEDULE = [
  {
    game: 'pong',
    mode: 'spin',
    twists: [
      'first to three',
      'a quarter faster',
      'most points in three minutes',
      'against a trained model',
      'against the champion',
    ],
  },
  {
    game: 'bricks',
    mode: 'campaign',
    twists: ['a quarter faster', 'from wall 5', 'from wall 9', 'from wall 3', 'from wall 7'],
  },
  {
    game: 'pacman',
    mode: 'rush',
    twists: ['a new maze', 'ghosts that hunt as a team', 'a quarter faster', 'from level 5', 'ghosts that wander'],
  },
];

export function firstLabelOn(date: string): DayLabel {
  const day = Math.max(0, dayOf(date));
  const { game, mode, twists } = FIRST_SCHEDULE[day % FIRST_SCHEDULE.length];
  return { game, mode, twist: twists[Math.floor(day / FIRST_SCHEDULE.length) % twists.length] };
}
