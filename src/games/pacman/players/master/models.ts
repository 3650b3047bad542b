// The ghosts that ai-master can predict: its own copies of the built-in ones.
import { type Command, directionOf } from '../../../../engine/command.ts';
import type { Strategy } from '../../../../engine/controller.ts';
import { type Chooser, commandGhosts } from '../../ghosts/chooser.ts';
import { classic, guessGhosts } from '../../ghosts/classic.ts';
import { exitAwayFrom } from '../../ghosts/team/orders.ts';
import { SITUATIONS, Team } from '../../ghosts/team/team.ts';
import type { PacmanState } from '../../rules/state.ts';

/** What steers the ghosts in one node of the search. Each node has a copy, since a policy may remember things. */
export interface GhostPolicy {
  decide(state: PacmanState): Command;
  copy(): GhostPolicy;
}

export interface GhostModel {
  /** What one simulated tick takes from the budget of steps. */
  stepCost: number;
  /** If frightened ghosts turn by chance, the policy can only guess at them. Trial chases then use these. */
  byChance?: Strategy<PacmanState>;
  /** The right guesses that it takes to be trusted. The team does much that any good ghosts would, so it takes more. */
  guessesToTrust: number;
  /** The ticks to spend on gathering all four ghosts for one energizer. The team keeps apart, so it gets fewer. */
  patience: number;
  createPolicy(): GhostPolicy;
}

/** Random turns cannot be predicted, so this assumes the worst: a frightened ghost always turns away from Pac-Man. */
const fleeOrHunt: Chooser = (state, ghost, index) =>
  ghost.frightened ? exitAwayFrom(state.maze, ghost, state.pacman.tile) : directionOf(guessGhosts(state), index);

const classicPolicy: GhostPolicy = {
  decide: (state) => (state.frightLeft > 0 ? commandGhosts(state, fleeOrHunt) : guessGhosts(state)),
  copy: () => classicPolicy,
};

/** The likeliest first. */
export const MODELS: readonly GhostModel[] = [
  { stepCost: 1, guessesToTrust: 6, patience: 12_000, byChance: classic, createPolicy: () => classicPolicy },
  { stepCost: 3, guessesToTrust: 16, patience: 3000, createPolicy: () => new Team(SITUATIONS) },
];
