// Simulated ticks: the real rules on a copy of the state, with a model for the ghosts and a count of the cost.
import { type Command, type Direction, NONE } from '../../../../engine/command.ts';
import type { Controller } from '../../../../engine/controller.ts';
import type { Random } from '../../../../engine/random.ts';
import { clone, type PacmanState } from '../../rules/state.ts';
import { step } from '../../rules/step.ts';
import type { GhostModel } from './models.ts';

/** Pac-Man chooses this often. At his fastest he goes less than a tile in that time, so he misses no turning. */
export const MOVE_TICKS = 6;
/** A fruit stays for a time that is drawn by chance. The search counts on the shortest. */
const SURE_FRUIT_TICKS = 540;

/** The copy gets random numbers of its own, because the match's would give away what is to come. */
export function copyForSearch(state: PacmanState): PacmanState {
  return clone(state, 0);
}

/** A number that differs between two states, all but surely, when anyone stands or faces differently. */
export function signature({ pacman, ghosts, foodLeft }: PacmanState): number {
  let hash = (foodLeft << 19) | (pacman.x << 11) | (pacman.y << 3) | pacman.heading;
  for (const { x, y, heading } of ghosts) hash = Math.imul(hash, 0x01000193) ^ ((x << 11) | (y << 3) | heading);
  return hash;
}

export class Simulator {
  /** The search stops for this tick when none are left. */
  stepsLeft = 0;
  private readonly input = { commands: [NONE, NONE] as Command[], waiting: false };

  /** Ghosts that turn by chance when frightened, as the real ones do, if they do. */
  readonly byChance: Controller<PacmanState> | undefined;

  constructor(
    readonly model: GhostModel,
    readonly random: Random,
  ) {
    this.byChance = model.byChance?.create(random, 1);
  }

  step(state: PacmanState, pacman: Direction, ghosts: Command): void {
    const hadFruit = state.fruitLeft > 0;
    this.input.commands[0] = pacman;
    this.input.commands[1] = ghosts;
    step(state, this.input);
    if (!hadFruit && state.fruitLeft > 0 && !state.rush) state.fruitLeft = SURE_FRUIT_TICKS;
    this.stepsLeft -= this.model.stepCost;
  }
}
