// What this Pac-Man has been seen to do. Each move that is open to him is of some kind, such as "turns back, toward no
// food, with a ghost five tiles off". A kind that he has often been offered and hardly ever taken is left out of the search.
import { type Direction, OPPOSITE } from '../../../../engine/command.ts';
import { NOWHERE, type Tile } from '../../rules/maze.ts';
import { isDangerous, type PacmanState } from '../../rules/state.ts';
import { nearestEnergizer } from '../team/orders.ts';

type Ghosts = readonly { next: Tile }[];

const KINDS = 128;
/** A kind is unlikely when it is taken less than this share of the time. With `head` added, that takes four offers at least. */
const RARE = { share: 0.08, head: 0.3 };

/** The energizer nearest to Pac-Man, of those that are left. */
export const energizerOf = (state: PacmanState): Tile => nearestEnergizer(state)?.tile ?? NOWHERE;

/** Writes the kind of each of a tile's exits, in their order, for someone who has come into it with this heading. */
export function kindsOf(
  { maze, food }: PacmanState,
  energizer: Tile,
  ghosts: Ghosts,
  tile: Tile,
  heading: Direction,
  kinds: number[],
): void {
  const exits = maze.exits[tile];
  const fromHere = maze.paths.distancesFrom(tile);
  const toEnergizer = energizer === NOWHERE ? fromHere : maze.paths.distancesFrom(energizer);
  let pressure = 99;
  for (const { next } of ghosts) pressure = Math.min(pressure, fromHere[next]);
  for (let at = 0; at < exits.length; at++) {
    const to = maze.neighbour(tile, exits[at]);
    const fromThere = maze.paths.distancesFrom(to);
    let gap = 99;
    for (const { next } of ghosts) gap = Math.min(gap, fromThere[next]);
    const nearsEnergizer = energizer !== NOWHERE && toEnergizer[to] < toEnergizer[tile];
    kinds[at] =
      Number(exits[at] === OPPOSITE[heading]) +
      2 * Number(food[to] > 0) +
      4 * Number(nearsEnergizer) +
      8 * Number(gap > pressure) +
      16 * (pressure <= 2 ? 0 : pressure <= 4 ? 1 : 2) +
      64 * Number(toEnergizer[tile] <= 2 && energizer !== NOWHERE);
  }
}

export class OpponentModel {
  private readonly offered = new Float64Array(KINDS);
  private readonly taken = new Float64Array(KINDS);
  /** The tile that he is in, and the kinds of its exits as he came into it. */
  private tile = NOWHERE;
  private kinds: number[] = [];

  /** Ticks since he last ate. */
  idle = 0;
  private foodLeft = 0;

  isUnlikely(kind: number): boolean {
    return this.taken[kind] + RARE.head < RARE.share * this.offered[kind];
  }

  watch(state: PacmanState): void {
    const { maze, pacman, phase, frightLeft, ghosts } = state;
    this.idle = state.foodLeft === this.foodLeft ? this.idle + 1 : 0;
    this.foodLeft = state.foodLeft;
    if (pacman.tile === this.tile) return;
    const chosen = maze.exits[this.tile]?.findIndex((exit) => maze.neighbour(this.tile, exit) === pacman.tile) ?? -1;
    if (chosen >= 0 && this.kinds.length > 0) {
      for (const kind of this.kinds) this.offered[kind]++;
      this.taken[this.kinds[chosen]]++;
    }
    this.tile = pacman.tile;
    this.kinds = [];
    // Pac-Man plays differently during a fright, so those moves are not counted.
    if (phase === 'play' && frightLeft === 0)
      kindsOf(state, energizerOf(state), ghosts.filter(isDangerous), pacman.tile, pacman.heading, this.kinds);
  }
}
