import type { Turn } from '../../ghosts/pack.ts';
import { turnsIn } from '../../ghosts/pack.ts';
import type { PacmanState } from '../../rules/state.ts';
import type { Mind, Model } from './models.ts';

/** A model that was wrong is trusted after this many right guesses in a row. Each broken trust doubles that. */
const FIRST_PROBATION = 40;

export class Witness {
  /** It sees every real tick, so it remembers what the real ghosts would. */
  readonly mind: Mind;
  private guesses: Turn[] = [];
  private wave = 0;
  private foodLeft = 0;
  private probation = FIRST_PROBATION;
  /** Right guesses still to make before it is trusted. */
  private owed: number;

  constructor(readonly model: Model) {
    this.mind = model.createMind();
    this.owed = model.proof;
  }

  get isTrusted(): boolean {
    return this.owed === 0;
  }

  watch(state: PacmanState): void {
    // A new wave or an energizer turns the ghosts back, whatever they chose.
    const ateEnergizer = state.foodLeft < this.foodLeft && state.maze.energizers.includes(state.pacman.tile);
    if (state.wave === this.wave && !ateEnergizer) this.check(state);
    this.wave = state.wave;
    this.foodLeft = state.foodLeft;
    this.guesses = turnsIn(state, this.mind.decide(state));
  }

  private check({ ghosts }: PacmanState): void {
    for (const { index, at, exit } of this.guesses) {
      const { next, tile, heading } = ghosts[index];
      if (next === at || tile !== at) continue;
      if (heading === exit) this.owed = Math.max(0, this.owed - 1);
      else {
        if (this.isTrusted) this.probation *= 2;
        this.owed = this.probation;
      }
    }
  }
}
