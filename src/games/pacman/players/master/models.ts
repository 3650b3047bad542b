// The ghosts that he knows how to predict: his own copies of the built-in ones.
import { type Command, directionOf } from '../../../../engine/command.ts';
import type { Strategy } from '../../../../engine/controller.ts';
import { classic, guessGhosts } from '../../ghosts/classic.ts';
import { type Chooser, commandGhosts } from '../../ghosts/pack.ts';
import { exitAwayFrom } from '../../ghosts/team/orders.ts';
import { SITUATIONS, Team } from '../../ghosts/team/team.ts';
import type { PacmanState } from '../../rules/state.ts';

/** What steers the ghosts in one imagined future. Each future has a copy, since a mind may remember things. */
export interface Mind {
  decide(state: PacmanState): Command;
  copy(): Mind;
}

export interface Model {
  /** What one imagined tick takes from the budget of steps. */
  stepCost: number;
  /** If frightened ghosts turn by chance, the mind can only guess at them. Trial chases then use these. */
  byChance?: Strategy<PacmanState>;
  /** The right guesses that it takes to be trusted. The team does much that any good ghosts would, so it takes more. */
  proof: number;
  /** The ticks that he spends on gathering all four for one energizer. The team keeps apart, so he gives up sooner. */
  patience: number;
  createMind(): Mind;
}

/** Chance cannot be foreseen, so he plans for bad luck: that a frightened ghost always turns away from him. */
const fleeOrHunt: Chooser = (state, ghost, index) =>
  ghost.frightened ? exitAwayFrom(state.maze, ghost, state.pacman.tile) : directionOf(guessGhosts(state), index);

const classicMind: Mind = {
  decide: (state) => (state.frightLeft > 0 ? commandGhosts(state, fleeOrHunt) : guessGhosts(state)),
  copy: () => classicMind,
};

/** The likeliest first. */
export const MODELS: readonly Model[] = [
  { stepCost: 1, proof: 6, patience: 12_000, byChance: classic, createMind: () => classicMind },
  { stepCost: 3, proof: 16, patience: 3000, createMind: () => new Team(SITUATIONS) },
];
