// Plays against ghosts that fit a model: by a remembered route if there is one, else by a chase, else by the search.
import { type Direction, NONE } from '../../../../engine/command.ts';
import type { Controller, Intent } from '../../../../engine/controller.ts';
import type { Random } from '../../../../engine/random.ts';
import { NOWHERE, type Tile } from '../../rules/maze.ts';
import { isPlaying, type PacmanState } from '../../rules/state.ts';
import { Beam } from './beam.ts';
import { Chase, nearestPrey } from './chase.ts';
import { isGathering } from './evaluation.ts';
import type { GhostModel, GhostPolicy } from './models.ts';
import { RouteMemory } from './route.ts';
import { MOVE_TICKS, Simulator } from './simulator.ts';

/** The search's budget. */
const STEPS_PER_TICK = 2000;
/** After the model's `patience`, Pac-Man settles for one ghost fewer after each wait of this length. */
const SETTLING_TICKS = 900;
/** How much of the plan `explain` shows. */
const SHOWN_TICKS = 180;

export class ModelBasedPlayer implements Controller<PacmanState> {
  private readonly simulator: Simulator;
  private readonly route = new RouteMemory();
  private readonly chase: Chase;
  private beam: Beam | undefined;
  private direction: Direction = NONE;
  private ticksToHold = 0;
  /** Ticks since the last fright, or since the level began. */
  private waited = 0;

  /** The model's validator keeps `policy` up to date with the real match. */
  constructor(
    private readonly model: GhostModel,
    private readonly policy: GhostPolicy,
    random: Random,
  ) {
    this.simulator = new Simulator(model, random);
    this.chase = new Chase(policy, this.simulator);
  }

  decide(state: PacmanState): Direction {
    this.route.watch(state);
    this.waited = state.frightLeft > 0 || state.phase === 'cleared' ? 0 : this.waited + 1;
    const known = isPlaying(state) ? (this.route.recall(state) ?? this.chase.follow(state)) : NONE;
    if (known !== undefined) this.beam = undefined;
    const direction = known ?? this.search(state);
    if (isPlaying(state)) this.route.note(state, direction);
    return direction;
  }

  explain(state: PacmanState): Intent[] {
    const [label, tiles] = this.plan(state);
    const path = tiles.filter((tile, at) => tile !== tiles[at - 1]).map((tile) => state.maze.tiles[tile]);
    return [{ piece: 0, label, path }];
  }

  private plan(state: PacmanState): [label: string, tiles: Tile[]] {
    const moves = this.beam?.plan().slice(0, SHOWN_TICKS / MOVE_TICKS);
    if (moves) return [this.aim(state), moves.map(({ tile }) => tile)];
    const prey = nearestPrey(state);
    if (prey !== NOWHERE) return ['chase', state.maze.paths.between(state.pacman.tile, prey)];
    const ahead = this.route.ahead(SHOWN_TICKS);
    return ahead ? ['repeat', ahead] : [this.aim(state), []];
  }

  private aim(state: PacmanState): string {
    if (state.fruitLeft > 0) return 'fruit';
    return isGathering(state, this.wanted(state)) ? 'gather' : 'clear';
  }

  /** The ghosts that the next energizer has to bring. */
  private wanted({ ghosts }: PacmanState): number {
    const forgone = Math.ceil(Math.max(0, this.waited - this.model.patience) / SETTLING_TICKS);
    return Math.max(0, ghosts.length - forgone);
  }

  private search(state: PacmanState): Direction {
    if (!this.beam || (this.ticksToHold === 0 && !this.beam.holds(state))) {
      this.beam = new Beam(state, this.policy, this.simulator, this.beam?.isDoomed ?? false);
      this.ticksToHold = 0;
    }
    this.beam.grow(STEPS_PER_TICK, this.wanted(state));
    if (this.ticksToHold === 0) {
      this.direction = this.beam.advance();
      this.ticksToHold = MOVE_TICKS;
    }
    this.ticksToHold--;
    return this.direction;
  }
}
