// From level 21 on all levels are alike, so a level that Pac-Man has played perfectly can be played the same way again.
import type { Direction } from '../../../../engine/command.ts';
import { levelRules } from '../../rules/levels.ts';
import type { Tile } from '../../rules/maze.ts';
import type { PacmanState } from '../../rules/state.ts';
import { signature } from './simulator.ts';

/** A longer level is not worth remembering, and this bounds the memory that a route takes. */
const MOST_TICKS = 20_000;
const FRUITS = 2;

interface Tick {
  seen: number;
  tile: Tile;
  direction: Direction;
}

export class RouteMemory {
  private known: Tick[] = [];
  /** This level so far, if he has played it from its start and it is one of those that are alike. */
  private walked: Tick[] | undefined;
  private onRoute = false;
  private fruits = 0;
  private fruitLeft = 0;

  /** Must see every tick, before `recall` and `note`. */
  watch(state: PacmanState): void {
    const { phase, level, foodLeft, maze, fruitLeft } = state;
    if (this.fruitLeft > 1 && fruitLeft === 0) this.fruits++;
    this.fruitLeft = fruitLeft;
    if (phase === 'ready') {
      const repeats = !state.rush && foodLeft === maze.foodCount && levelRules(level) === levelRules(level + 1);
      this.walked = repeats ? [] : undefined;
      this.fruits = 0;
      this.onRoute = repeats;
    } else if (phase === 'cleared' && this.walked) this.known = this.fruits === FRUITS ? this.walked : [];
  }

  /** What he did at this point before, for as long as all has gone the same way. */
  recall(state: PacmanState): Direction | undefined {
    const tick = this.walked && this.known[this.walked.length];
    this.onRoute &&= tick?.seen === signature(state);
    return this.onRoute ? tick?.direction : undefined;
  }

  note(state: PacmanState, direction: Direction): void {
    const length = this.walked?.push({ seen: signature(state), tile: state.pacman.tile, direction });
    if (length === MOST_TICKS) this.walked = undefined;
  }

  /** The tiles of the next ticks, while he is on the route. */
  ahead(ticks: number): Tile[] | undefined {
    if (!this.onRoute || !this.walked) return undefined;
    return this.known.slice(this.walked.length, this.walked.length + ticks).map(({ tile }) => tile);
  }
}
