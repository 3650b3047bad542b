// A beam search that runs ahead of play. It keeps the best futures of one length, extends each by every move, and
// keeps the best again. It is never started afresh while its predictions hold: play follows behind it.
import type { Direction } from '../../../../engine/command.ts';
import type { PacmanState } from '../../rules/state.ts';
import { choices, extend, type Future, type Move, present } from './future.ts';
import { type Imagination, signature } from './imagination.ts';
import type { Mind } from './models.ts';
import { room } from './worth.ts';

/** The moves that it stays ahead of play. A Blinky who is the faster takes some seconds to run him down. */
const LEAD = 100;
/** The futures that it keeps. */
const WIDTH = 96;
/** A new beam starts narrow, so that it soon sees far enough to be safe. */
const NARROW = 10;

interface Branch {
  from: Future;
  direction: Direction;
}

function branchesOf(futures: readonly Future[]): Branch[] {
  const branches: Branch[] = [];
  for (const from of futures)
    if (!from.isGoal) for (const direction of choices(from.state)) branches.push({ from, direction });
  return branches;
}

/** The best, but only one for each tile and heading of his: a beam of near twins would all die of one mistake. */
function select(futures: Future[], width: number): Future[] {
  const kept = new Map<number, Future>();
  for (const future of futures.sort((a, b) => b.worth - a.worth)) {
    const { tile, heading } = future.state.pacman;
    if (!kept.has(5 * tile + heading)) kept.set(5 * tile + heading, future);
    if (kept.size === width) break;
  }
  return [...kept.values()];
}

export class Beam {
  /** The move that he is making. Every future comes after it. */
  private root: Move;
  /** The best first. */
  private futures: Future[];
  private lead = 0;
  /** The work in hand, which may take several ticks: branches still to try, and what the others led to. */
  private waiting: Branch[];
  private longer: Future[] = [];
  /** Every future ends in death. */
  isDoomed = false;
  /** For this many more moves he wants nothing but room. */
  private wary: number;

  /** `isWary` is for the beam after a doomed one, which would otherwise be lured into the same trap. */
  constructor(
    state: PacmanState,
    mind: Mind,
    private readonly imagination: Imagination,
    isWary: boolean,
  ) {
    imagination.stepsLeft = 0;
    this.wary = isWary ? LEAD / 2 : 0;
    this.futures = [present(state, mind)];
    this.waiting = branchesOf(this.futures);
    this.root = this.futures[0].move;
  }

  /** Asked between two moves: whether all went as he expected, and there is a way on. */
  holds(state: PacmanState): boolean {
    return !this.isDoomed && this.lead > 0 && signature(state) === this.root.expected;
  }

  grow(steps: number, wanted: number): void {
    const { imagination } = this;
    // What the last piece of work overdrew is paid back now.
    imagination.stepsLeft = Math.min(0, imagination.stepsLeft) + steps;
    // He needs one move whatever it costs.
    while ((imagination.stepsLeft > 0 || this.lead === 0) && !this.isDone()) {
      const branch = this.waiting.pop();
      const future = branch && extend(branch.from, branch.direction, wanted, imagination);
      if (future) this.longer.push(future);
      if (!branch) this.deepen();
    }
  }

  /** The moves to the best future. */
  plan(): Move[] {
    const moves: Move[] = [];
    for (let { move } = this.futures[0]; move.before; move = move.before) moves.push(move);
    return moves.reverse();
  }

  /** Takes the first move of the plan, and drops the futures that begin otherwise. */
  advance(): Direction {
    const [first = this.root] = this.plan();
    first.before = undefined;
    this.root = first;
    this.lead--;
    const follows = ({ move }: Future): boolean => {
      while (move.before) move = move.before;
      return move === first;
    };
    this.futures = this.futures.filter(follows);
    this.waiting = this.waiting.filter(({ from }) => follows(from));
    this.longer = this.longer.filter(follows);
    return first.direction;
  }

  private isDone(): boolean {
    return this.lead >= LEAD || this.isDoomed || this.futures[0].isGoal;
  }

  private deepen(): void {
    this.isDoomed = this.longer.length === 0;
    if (this.isDoomed) return;
    this.lead++;
    if (this.wary-- > 0) for (const future of this.longer) future.worth = future.worth / 100 + room(future.state);
    this.futures = select(this.longer, Math.min(WIDTH, Math.max(NARROW, 2 * this.lead)));
    this.waiting = branchesOf(this.futures);
    this.longer = [];
  }
}
