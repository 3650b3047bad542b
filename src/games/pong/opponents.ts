import { clamp } from '../../engine/geometry.ts';
import type { Opponent } from '../challenges.ts';
import { HumanlikePlayer, type IncomingShot, type Traits } from './controllers/humanlike.ts';
import { arrivalOf, freeArrival } from './flight.ts';
import { FIELD, type PongState, REACH } from './rules.ts';
import { FACES } from './view/faces.ts';

const MIDDLE = FIELD.height / 2;

/** Where the ball would arrive if it flew straight on. */
const unbent = ({ ball }: IncomingShot): number => arrivalOf(ball, 0);

function opponent(name: keyof typeof FACES, style: string, hint: string, traits: Traits): Opponent<PongState> {
  return {
    strategy: { name, summary: style, create: (random, seat) => new HumanlikePlayer(traits, random, seat) },
    hint,
    face: FACES[name],
  };
}

/** Easiest first. */
export const OPPONENTS: readonly Opponent<PongState>[] = [
  opponent('Dozy', 'Half asleep, and just blocks the ball', 'Dozy never sees a curve coming. Move as you hit.', {
    delayMs: 300,
    error: 14,
    touch: () => ({ offset: 0, sweep: 0 }),
    guess: { until: 100, height: unbent },
  }),
  opponent('Bumble', 'Eager, and sprays the ball anywhere', 'Bumble gets dizzy. After you hit, shake up and down.', {
    delayMs: 270,
    error: 13,
    touch: ({ roll }) => ({ offset: 3 * roll, sweep: 0 }),
    guess: { until: 100, height: ({ rival, arrival }) => (rival.turns >= 3 ? FIELD.height - arrival : arrival) },
  }),
  opponent('Mimsy', 'Playful, with a curve now and then', 'Mimsy copies you. Hit, then go where the ball will not.', {
    delayMs: 235,
    error: 12,
    touch: ({ roll }) => ({ offset: 0, sweep: Math.round(0.62 * roll) }),
    guess: { until: 200, height: ({ rival }) => rival.y },
  }),
  opponent('Plummet', 'Likes to make the ball dip', 'Plummet never looks up. Move up as you hit.', {
    delayMs: 200,
    error: 12,
    touch: ({ roll }) => ({ offset: 0, sweep: roll > 0.4 ? 1 : 0 }),
    guess: { until: 80, height: (shot) => (shot.spin < 0 ? unbent(shot) : shot.arrival) },
  }),
  opponent(
    'Swagger',
    'A show-off who goes for the open side',
    'Wait well off the middle, and Swagger tries too much.',
    {
      delayMs: 170,
      error: 10,
      touch: ({ rival: { y } }) => ({
        offset: Math.sign(MIDDLE - y) * (Math.abs(MIDDLE - y) > 30 ? REACH : 2),
        sweep: 0,
      }),
    },
  ),
  opponent(
    'Twizzle',
    'Curves the ball both ways, as the mood strikes',
    'Twizzle waits for you to move. After you hit, freeze.',
    {
      delayMs: 140,
      error: 9,
      touch: ({ roll }) => ({ offset: 0, sweep: Math.round(roll) }),
      guess: { until: 80, height: ({ rival, arrival }) => (Math.abs(rival.y - rival.from) < 30 ? MIDDLE : arrival) },
    },
  ),
  opponent(
    'Gimlet',
    'Patient, and gets nearly everything back',
    'Gimlet loses a curve that bounces. Bend it into a wall.',
    {
      delayMs: 110,
      error: 4,
      touch: ({ roll }) => ({ offset: 3 * roll, sweep: 0 }),
      guess: {
        until: 60,
        height: ({ ball, spin, arrival }) => (spin === 0 ? arrival : clamp(freeArrival(ball, spin), 0, FIELD.height)),
      },
    },
  ),
  opponent(
    'Vortessa',
    'The champion, who studies your every curve',
    'Vortessa expects your last curve again. Switch each time.',
    {
      delayMs: 80,
      error: 2,
      touch: ({ roll }) => ({ offset: 2 * roll, sweep: Math.round(0.7 * roll) }),
      guess: { until: 45, height: (shot) => (shot.spin * shot.lastCurve < 0 ? unbent(shot) : shot.arrival) },
    },
  ),
];
