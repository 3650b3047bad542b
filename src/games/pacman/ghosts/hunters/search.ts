// Alpha-beta over a chase. Whoever enters a tile next has the move: Pac-Man takes the highest value, a ghost the lowest.
import { DIRECTIONS, type Direction, NONE, OPPOSITE } from '../../../../engine/command.ts';
import { DOT, ENERGIZER, type Tile } from '../../rules/maze.ts';
import { afterEnergizer, CAUGHT, evaluate } from './evaluation.ts';
import { energizerOf, kindsOf, type OpponentModel } from './opponent-model.ts';
import { type ChasePosition, type Hunter, TURN_BACK, ticksToLeave } from './position.ts';

const FIRST_HORIZON = 16;
const DEEPER = 12;
const LAST_HORIZON = 160;
/** He cuts corners, which saves about this share of a tile. */
const CORNER = 0.3;

/** By heading: the ways in the order in which he is likeliest to want them. */
const ORDER = OPPOSITE.map((back, heading) =>
  DIRECTIONS.toSorted(
    (a, b) => Number(b === heading) - Number(a === heading) || Number(a === back) - Number(b === back),
  ),
);

export interface SearchResult {
  exit: Direction;
  /** Whether Pac-Man cannot get away. */
  trapped: boolean;
}

class Search {
  /** In ticks from now. */
  horizon = 0;
  private readonly energizer: Tile;
  private readonly kinds: number[] = [];

  constructor(
    private readonly position: ChasePosition,
    private readonly opponent: OpponentModel,
    public stepsLeft: number,
  ) {
    this.energizer = energizerOf(position.state);
  }

  /** The value if this hunter, who is in a junction now, leaves it that way. Pac-Man then picks his first move. */
  tryExit(hunter: Hunter, exit: Direction, beta: number): number {
    const { state, pacman } = this.position;
    const before = { ...hunter };
    this.send(hunter, exit);
    let best = -Infinity;
    const likely = this.likelyExits(state.pacman.tile, state.pacman.heading);
    for (const way of ORDER[state.pacman.heading].filter((one) => likely & (1 << one))) {
      Object.assign(pacman, {
        tile: state.pacman.tile,
        next: state.maze.neighbour(state.pacman.tile, way),
        heading: way,
        time: ticksToLeave(state, way),
      });
      best = Math.max(best, this.value(best, beta));
      if (best >= beta) break;
    }
    Object.assign(hunter, before);
    return best;
  }

  private value(alpha: number, beta: number): number {
    const { pacman, hunters } = this.position;
    let mover: Hunter | undefined;
    for (const hunter of hunters) if (hunter.time <= (mover ?? pacman).time) mover = hunter;
    if (--this.stepsLeft < 0) return 0;
    if ((mover ?? pacman).time >= this.horizon) return evaluate(this.position);
    return mover ? this.moveHunter(mover, alpha, beta) : this.movePacman(alpha, beta);
  }

  private send(hunter: Hunter, exit: Direction): void {
    const { state, tunnelPace } = this.position;
    hunter.tile = hunter.next;
    hunter.next = state.maze.neighbour(hunter.tile, exit);
    hunter.heading = exit;
    hunter.time += state.maze.isInTunnel(hunter.tile) ? tunnelPace : hunter.pace;
  }

  private moveHunter(hunter: Hunter, alpha: number, beta: number): number {
    const { state, pacman } = this.position;
    const { maze } = state;
    const { tile, next, heading, time, reversesAt } = hunter;
    if (next === pacman.tile) return CAUGHT + time;
    const reverses = time >= reversesAt;
    const exits = reverses ? TURN_BACK[heading] : maze.huntingExits(next, heading);
    if (reverses) hunter.reversesAt = Infinity;
    // The way toward him is the likeliest best, and trying that first cuts off the most.
    const toHim = maze.paths.distancesFrom(pacman.next);
    const first =
      exits.length > 1
        ? Math.max(
            0,
            exits.findIndex((exit) => toHim[maze.neighbour(next, exit)] < toHim[next]),
          )
        : 0;
    let best = Infinity;
    for (let tried = 0; tried < exits.length && best > alpha; tried++) {
      this.send(hunter, exits[(first + tried) % exits.length]);
      best = Math.min(best, this.value(alpha, Math.min(beta, best)));
      hunter.tile = tile;
      hunter.next = next;
      hunter.heading = heading;
      hunter.time = time;
    }
    hunter.reversesAt = reversesAt;
    return best;
  }

  /** As a bit for each direction. */
  private likelyExits(tile: Tile, heading: Direction): number {
    const { state, hunters } = this.position;
    const exits = state.maze.exits[tile];
    kindsOf(state, this.energizer, hunters, tile, heading, this.kinds);
    let [all, likely] = [0, 0];
    for (let at = 0; at < exits.length; at++) {
      all |= 1 << exits[at];
      if (!this.opponent.isUnlikely(this.kinds[at])) likely |= 1 << exits[at];
    }
    return likely || all;
  }

  private movePacman(alpha: number, beta: number): number {
    const { state, pacman, hunters } = this.position;
    const { maze, food } = state;
    const { tile, next, heading, time, pace } = pacman;
    for (const hunter of hunters) if (hunter.tile === next) return CAUGHT + time;
    if (food[next] === ENERGIZER) return afterEnergizer(this.position, next);
    let best = -Infinity;
    for (let left = this.likelyExits(next, heading), tried = 0; left > 0 && best < beta; tried++) {
      // Straight on is tried first, and turning back last.
      const exit = ORDER[heading][tried];
      if (!(left & (1 << exit))) continue;
      left -= 1 << exit;
      const turns = exit !== heading && exit !== OPPOSITE[heading];
      pacman.tile = next;
      pacman.next = maze.neighbour(next, exit);
      pacman.heading = exit;
      pacman.time = time + pace * (turns ? 1 - CORNER : 1) + (food[next] === DOT ? 1 : 0);
      best = Math.max(best, this.value(Math.max(alpha, best), beta));
    }
    pacman.tile = tile;
    pacman.next = next;
    pacman.heading = heading;
    pacman.time = time;
    return best;
  }
}

/** Iterative deepening: searches further ahead until the steps are spent, and keeps the last finished result. */
export function bestExit(
  position: ChasePosition,
  opponent: OpponentModel,
  hunter: Hunter,
  exits: readonly Direction[],
  steps: number,
): SearchResult {
  const search = new Search(position, opponent, steps);
  let result: SearchResult = { exit: exits[0], trapped: false };
  for (search.horizon = FIRST_HORIZON; search.horizon <= LAST_HORIZON && !result.trapped; search.horizon += DEEPER) {
    let [best, lowest]: [Direction, number] = [NONE, Infinity];
    for (const exit of new Set([result.exit, ...exits])) {
      const value = search.tryExit(hunter, exit, lowest);
      if (search.stepsLeft < 0) return best === NONE ? result : { exit: best, trapped: lowest < CAUGHT / 2 };
      if (value < lowest) [best, lowest] = [exit, value];
    }
    result = { exit: best, trapped: lowest < CAUGHT / 2 };
  }
  return result;
}
