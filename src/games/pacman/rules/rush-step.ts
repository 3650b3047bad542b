// The parts of a step that only a rush has.
import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import { type Events, report } from './events.ts';
import { FRUIT_PLACE } from './maze.ts';
import { DEATH_TICKS, dotPoints, HALVES, halfOf, LAST_TICKS, levelAt, medalFor, type Rush } from './rush.ts';
import type { PacmanState } from './state.ts';

/** Counts the food that Pac-Man has just eaten. */
export function countBite({ maze, pacman }: PacmanState, rush: Rush, isDot: boolean, events: Events): void {
  const before = dotPoints(rush);
  if (isDot) rush.streak++;
  if (dotPoints(rush) > before) report(events, 'dots-rise', pacman, dotPoints(rush));
  const half = halfOf(maze, pacman.tile);
  if (--rush.foodIn[half] > 0) return;
  rush.cleared[half] = true;
  report(events, 'half-cleared', FRUIT_PLACE, half);
}

export function refill(state: PacmanState, rush: Rush, events: Events): void {
  const { maze, food } = state;
  for (const half of HALVES) {
    if (!rush.cleared[half]) continue;
    for (let tile = 0; tile < food.length; tile++) {
      if (!maze.food[tile] || halfOf(maze, tile) !== half) continue;
      food[tile] = maze.food[tile];
      rush.foodIn[half]++;
    }
    state.foodLeft += rush.foodIn[half];
    rush.cleared[half] = false;
    rush.refills++;
    report(events, 'refill', FRUIT_PLACE, half);
  }
}

export function payForDeath(rush: Rush): void {
  rush.timeLeft = Math.max(0, rush.timeLeft - DEATH_TICKS);
  rush.streak = 0;
  rush.deaths++;
}

/** The fruit waits for as long as the clock runs, even through a death. */
export function keepFruit(state: PacmanState, { cleared, timeLeft }: Rush): void {
  state.fruitLeft = cleared[0] || cleared[1] ? timeLeft : 0;
}

export function finish(state: PacmanState, events: Events): void {
  state.phase = 'over';
  report(events, medalFor(state.score) ? 'finish' : 'game-over', state.pacman);
}

/** Ends a tick of play. A death on the last tick is still shown. */
export function runRushClock(state: PacmanState, rush: Rush, events: Events): void {
  if (rush.timeLeft > 0) rush.timeLeft--;
  const { timeLeft } = rush;
  keepFruit(state, rush);
  const level = levelAt(rush);
  if (level > state.level) report(events, 'level-up', state.pacman, level);
  state.level = level;
  if (state.phase === 'dying') return;
  if (timeLeft === 0) finish(state, events);
  else if (timeLeft <= LAST_TICKS && timeLeft % TICKS_PER_SECOND === 0)
    report(events, 'tick', state.pacman, timeLeft / TICKS_PER_SECOND);
}
