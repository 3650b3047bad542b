import { type Direction, NONE } from '../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../engine/controller.ts';
import { below, fraction, type Random } from '../../../engine/random.ts';
import { chasers } from '../ghosts/chasers.ts';
import { type Turn, turnsIn } from '../ghosts/chooser.ts';
import { classic } from '../ghosts/classic.ts';
import { NOWHERE } from '../rules/maze.ts';
import { isPlaying, type PacmanState } from '../rules/state.ts';
import { type Rollout, rollOut } from './rollout.ts';

/** Rollouts on each new tile, and at most while all of them end in death. */
const ROLLOUTS = 12;
const DESPERATE_ROLLOUTS = 24;
/** After a wrong guess, the ghosts count as classic again after this many right ones. */
const DOUBT = 30;

/** Keeps a plan, and on each tile tries variations of it for a better one. */
class Planner implements Controller<PacmanState> {
  private plan: Rollout = { moves: [], worth: 0, survives: true };
  private tile = NOWHERE;
  private readonly classic: Controller<PacmanState>;
  private readonly chasers: Controller<PacmanState>;
  /** Above 0 while the ghosts have lately done something that classic ones would not. */
  private doubt = 0;
  private wave = 0;
  private guesses: Turn[] = [];

  constructor(private readonly random: Random) {
    this.classic = classic.create(random, 1);
    this.chasers = chasers.create(random, 1);
  }

  decide(state: PacmanState): Direction {
    const { maze, pacman } = state;
    if (!isPlaying(state)) {
      this.plan.moves = [];
      this.tile = NOWHERE;
      return NONE;
    }
    this.watchGhosts(state);
    if (pacman.tile !== this.tile) {
      const onPlan = this.tile !== NOWHERE && maze.neighbour(this.tile, this.plan.moves[0]) === pacman.tile;
      this.tile = pacman.tile;
      this.improve(state, onPlan ? this.plan.moves.slice(1) : []);
    }
    return this.plan.moves[0];
  }

  explain({ maze }: PacmanState): Intent[] {
    let { tile } = this;
    const path = this.plan.moves.map((move) => {
      tile = maze.neighbour(tile, move);
      return maze.tiles[tile];
    });
    return [{ piece: 0, label: this.plan.survives ? 'plan' : 'cornered', path }];
  }

  private improve(state: PacmanState, kept: Direction[]): void {
    const { random } = this;
    const model = this.doubt > 0 ? this.chasers : this.classic;
    let best = rollOut(state, kept, false, model, random);
    for (let tries = 1; tries < (best.survives ? ROLLOUTS : DESPERATE_ROLLOUTS); tries++) {
      const fork = tries < 4 ? 0 : below(random, best.moves.length);
      const plan = rollOut(state, best.moves.slice(0, fork), fork === 0 || fraction(random) < 0.3, model, random);
      if (plan.worth > best.worth) best = plan;
    }
    this.plan = best;
  }

  /** Checks the last tick's guesses at what classic ghosts would do, and makes new ones. */
  private watchGhosts(state: PacmanState): void {
    for (const { index, at, exit } of this.guesses) {
      const { next, heading, reversing, frightened, tile } = state.ghosts[index];
      if (next === at || tile !== at || reversing || frightened || state.wave !== this.wave) continue;
      this.doubt = heading === exit ? Math.max(0, this.doubt - 1) : DOUBT;
    }
    this.wave = state.wave;
    this.guesses = turnsIn(state, this.classic.decide(state));
  }
}

export const hard: Strategy<PacmanState> = {
  name: 'ai-hard',
  summary: 'Looks ahead: for survival first, then for points',
  thinksHard: true,
  create: (random) => new Planner(random),
};
