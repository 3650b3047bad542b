// ai-master predicts the ghosts, and searches the futures that follow.
//
// A witness for each kind of built-in ghosts says whether the real ones behave that way (witness.ts). While one does,
// a beam search (beam.ts) runs some seconds ahead of play, through futures (future.ts) that are ranked by what he
// wants (worth.ts). He eats an energizer only when trial chases catch all four ghosts (chase.ts), and plays a level
// that repeats as he did before (route.ts). Against ghosts that fit no model he plays as ai-hard.
import { type Command, type Direction, NONE } from '../../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../../engine/controller.ts';
import type { Random } from '../../../../engine/random.ts';
import type { PacmanState } from '../../rules/state.ts';
import { hard } from '../hard.ts';
import { NOWHERE } from '../../rules/maze.ts';
import { isWorthChasing, nearestPrey, wayToPrey } from './chase.ts';
import { Beam } from './beam.ts';
import { MOVE_TICKS } from './future.ts';
import { Imagination, isPlaying } from './imagination.ts';
import { type Mind, MODELS } from './models.ts';
import { Route } from './route.ts';
import { T } from './tune.ts';
import { Witness } from './witness.ts';
import { isHunting } from './worth.ts';

const STEPS_PER_TICK = T('STEPS', 2000);
/** After this long without an energizer he settles for three ghosts, and then for one fewer at each further wait. */
const PATIENCE_TICKS = T('PAT', 4000);
const FURTHER_TICKS = T('FUR', 600);
const SHOWN_TICKS = 200;

class Master implements Controller<PacmanState> {
  private readonly witnesses = MODELS.map((model) => new Witness(model));
  private readonly route = new Route();
  private beam: Beam | undefined;
  private fallback: Controller<PacmanState> | undefined;
  private direction: Direction = NONE;
  private ticksToHold = 0;
  private waited = 0;
  private imagination: Imagination | undefined;
  private triedOn = NOWHERE;
  private gaveUp = false;

  constructor(private readonly random: Random) {}

  decide(state: PacmanState): Command {
    for (const witness of this.witnesses) witness.watch(state);
    this.route.watch(state);
    this.waited = state.frightLeft > 0 || state.phase === 'cleared' ? 0 : this.waited + 1;
    const direction = this.choose(state);
    if (isPlaying(state)) this.route.note(state, direction);
    return direction;
  }

  explain(state: PacmanState): Intent[] {
    if (this.fallback) return this.fallback.explain?.(state) ?? [];
    const planned = this.beam?.plan().slice(0, SHOWN_TICKS / MOVE_TICKS);
    const tiles = planned?.map(({ tile }) => tile) ?? this.route.ahead(SHOWN_TICKS) ?? [];
    const path = tiles.filter((tile, at) => tile !== tiles[at - 1]).map((tile) => state.maze.tiles[tile]);
    return [{ piece: 0, label: this.beam ? aimOf(state) : 'repeat', path }];
  }

  private choose(state: PacmanState): Direction {
    const witness = this.witnesses.find(({ isTrusted }) => isTrusted);
    if (!witness) {
      this.beam = undefined;
      this.fallback ??= hard.create(this.random, 0);
      return this.fallback.decide(state) as Direction;
    }
    this.fallback = undefined;
    if (this.imagination?.model !== witness.model) {
      this.imagination = new Imagination(witness.model, this.random);
      this.beam = undefined;
    }
    const known = isPlaying(state)
      ? (this.route.recall(state) ?? this.chase(state, witness.mind, this.imagination))
      : NONE;
    if (known === undefined) return this.search(state, witness.mind, this.imagination);
    this.beam = undefined;
    return known;
  }

  private chase(state: PacmanState, mind: Mind, imagination: Imagination): Direction | undefined {
    if (state.rush || nearestPrey(state) === NOWHERE) {
      this.triedOn = NOWHERE;
      this.gaveUp = false;
      return undefined;
    }
    const key = 5 * state.pacman.tile + state.ghostsEaten;
    if (!this.gaveUp && key !== this.triedOn) this.gaveUp = !isWorthChasing(state, mind, imagination);
    this.triedOn = key;
    return this.gaveUp ? undefined : wayToPrey(state);
  }

  private search(state: PacmanState, mind: Mind, imagination: Imagination): Direction {
    if (!this.beam || (this.ticksToHold === 0 && !this.beam.holds(state))) {
      this.beam = new Beam(state, mind, imagination, this.beam?.doomed ?? false);
      this.ticksToHold = 0;
      imagination.stepsLeft = 0;
    }
    const lost = Math.ceil(Math.max(0, this.waited - PATIENCE_TICKS) / FURTHER_TICKS);
    this.beam.grow(STEPS_PER_TICK, Math.max(0, state.ghosts.length - lost));
    if (this.ticksToHold === 0) {
      this.direction = this.beam.advance();
      this.ticksToHold = MOVE_TICKS;
    }
    this.ticksToHold--;
    return this.direction;
  }
}

function aimOf(state: PacmanState): string {
  if (state.frightLeft > 0) return 'chase';
  if (state.fruitLeft > 0) return 'fruit';
  return isHunting(state) ? 'gather' : 'clear';
}

export const master: Strategy<PacmanState> = {
  name: 'ai-master',
  summary: 'Predicts the built-in ghosts, and plays for a perfect game',
  thinksHard: true,
  create: (random) => new Master(random),
};
