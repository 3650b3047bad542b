// Humans in the maze: as Pac-Man, or as a ghost.
import { type Command, type Direction, NONE, OPPOSITE, withDirection } from '../../engine/command.ts';
import type { Controller, Intent } from '../../engine/controller.ts';
import type { Random } from '../../engine/random.ts';
import type { Press, Steering } from '../../engine/steering.ts';
import { classic, guessGhosts } from './ghosts/classic.ts';
import { type Maze, NOWHERE, ROWS, type Tile } from './rules/maze.ts';
import { type Actor, BLINKY, type PacmanState } from './rules/state.ts';

/** A second key within this time is a second turn. Any later, it is a change of mind. */
const QUICK_MS = 300;
/** A turn farther off than this gives way to turning back, which may be an escape. */
const SOON_TILES = 3;

/** Whether the first of two turns is still worth waiting for. */
function isComing(maze: Maze, { tile: start, heading }: Actor, [turn, after]: readonly Direction[]): boolean {
  // No line is longer than ROWS, but for a tunnel's row without a wall, which has no end.
  const farthest = after === OPPOSITE[heading] ? SOON_TILES : ROWS;
  for (
    let tile = start, steps = 0;
    tile !== NOWHERE && steps <= farthest;
    tile = maze.neighbour(tile, heading), steps++
  ) {
    if (maze.neighbour(tile, turn) !== NOWHERE) return true;
  }
  return false;
}

/** Keeps up to two turns until they can be made. */
class TurnQueue implements Steering<PacmanState> {
  readonly kind = 'walker';
  readonly busy = false;
  private turns: Direction[] = [];
  private lastPress = -Infinity;
  private heading: Direction = NONE;
  /** The tile in which he has just turned. */
  private corner: Tile | undefined;

  constructor(private readonly actorOf: (state: PacmanState) => Actor) {}

  press({ direction, time }: Press): void {
    const last = this.turns.at(-1);
    if (direction === last) return;
    const follows = last !== undefined && time - this.lastPress <= QUICK_MS && direction !== OPPOSITE[last];
    this.turns = follows ? [last, direction] : [direction];
    this.lastPress = time;
  }

  stop(): void {
    this.turns = [];
  }

  copy(): Controller<PacmanState> {
    const { heading, corner } = this;
    return Object.assign(new TurnQueue(this.actorOf), { turns: [...this.turns], heading, corner });
  }

  decide(state: PacmanState): Command {
    if (state.phase === 'dying' || state.phase === 'cleared') this.stop();
    const actor = this.actorOf(state);
    const { tile, heading } = actor;
    if (tile !== this.corner) this.corner = undefined;
    const turned = this.heading !== NONE && heading !== this.heading && heading !== OPPOSITE[this.heading];
    if (turned && state.phase === 'play') this.corner = tile;
    this.heading = heading;

    if (this.turns[0] === heading || (this.turns.length > 1 && !isComing(state.maze, actor, this.turns)))
      this.turns.shift();
    const [turn = heading] = this.turns;
    // While he is still in the corner's tile, a second turn would undo the first.
    return this.corner !== undefined && turn !== OPPOSITE[heading] ? heading : turn;
  }
}

export function steerPacman(): Steering<PacmanState> {
  return new TurnQueue(({ pacman }) => pacman);
}

/** The other three play as `classic`, unless they have players of their own. */
class GhostSteering extends TurnQueue {
  constructor(
    private readonly others: Controller<PacmanState>,
    private readonly piece: number,
  ) {
    super(({ ghosts }) => ghosts[piece]);
  }

  override decide(state: PacmanState): Command {
    return withDirection(this.others.decide(state), this.piece, super.decide(state) as Direction);
  }

  override copy(): Controller<PacmanState> {
    // Asking the real three would use up their random numbers.
    const own = super.copy();
    return { decide: (state) => withDirection(guessGhosts(state), this.piece, own.decide(state) as Direction) };
  }

  explain(state: PacmanState): Intent[] {
    return (this.others.explain?.(state) ?? []).filter(({ piece }) => piece !== this.piece);
  }
}

export function steerGhost(random: Random, piece = BLINKY): Steering<PacmanState> {
  return new GhostSteering(classic.create(random, 1), piece);
}
