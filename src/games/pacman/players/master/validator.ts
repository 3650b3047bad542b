import { type Turn, turnsIn } from '../../ghosts/chooser.ts';
import type { PacmanState } from '../../rules/state.ts';
import type { GhostModel, GhostPolicy } from './models.ts';

/** A model that was wrong is trusted after this many right guesses in a row. Each mistake while trusted doubles it. */
const GUESSES_AFTER_MISTAKE = 40;

/** Compares a model's guesses with the turns that the real ghosts make. */
export class ModelValidator {
  /** It sees every real tick, so it remembers what the real ghosts would. */
  readonly policy: GhostPolicy;
  private guesses: Turn[] = [];
  private wave = 0;
  private foodLeft = 0;
  private guessesAfterMistake = GUESSES_AFTER_MISTAKE;
  /** Right guesses still to make before it is trusted. */
  private guessesNeeded: number;

  constructor(readonly model: GhostModel) {
    this.policy = model.createPolicy();
    this.guessesNeeded = model.guessesToTrust;
  }

  get isTrusted(): boolean {
    return this.guessesNeeded === 0;
  }

  watch(state: PacmanState): void {
    // A new wave or an energizer turns the ghosts back, whatever they chose.
    const ateEnergizer = state.foodLeft < this.foodLeft && state.maze.energizers.includes(state.pacman.tile);
    if (state.wave === this.wave && !ateEnergizer) this.check(state);
    this.wave = state.wave;
    this.foodLeft = state.foodLeft;
    this.guesses = turnsIn(state, this.policy.decide(state));
  }

  private check({ ghosts }: PacmanState): void {
    for (const { index, at, exit } of this.guesses) {
      const { next, tile, heading } = ghosts[index];
      if (next === at || tile !== at) continue;
      if (heading === exit) this.guessesNeeded = Math.max(0, this.guessesNeeded - 1);
      else {
        if (this.isTrusted) this.guessesAfterMistake *= 2;
        this.guessesNeeded = this.guessesAfterMistake;
      }
    }
  }
}
