// A beam search that runs ahead of play. It keeps the best futures of one length, extends each by every move, and
// keeps the best again. It is never started afresh while its predictions hold: play follows behind it.
import type { Direction } from '../../../../engine/command.ts';
import type { Random } from '../../../../engine/random.ts';
import type { PacmanState } from '../../rules/state.ts';
import { choices, extend, type Future, type Move, present } from './future.ts';
import { type Imagination, isPlaying, signature } from './imagination.ts';
import type { Mind, Model } from './models.ts';
import { T } from './tune.ts';
import { room } from './worth.ts';

/** In moves ahead of play. */
const LEAD = T('LEAD', 50);
const WIDTH = T('WIDTH', 96);
/** A new beam starts narrow, so that it soon sees far enough to be safe. */
const NARROW = 10;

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
  /** The work in hand, which may take several ticks: futures still to extend, and what the others led to. */
  private waiting: Future[];
  private longer: Future[] = [];
  /** Every future ends in death. */
  isDoomed = false;
  /** For this many more moves he wants nothing but room. */
  private wary: number;

  constructor(
    state: PacmanState,
    mind: Mind,
    private readonly imagination: Imagination,
    isWary: boolean,
  ) {
    imagination.stepsLeft = 0;
    this.wary = isWary ? LEAD : 0;
    this.futures = [present(state, mind)];
    this.waiting = [...this.futures];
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
    while (imagination.stepsLeft > 0 && this.lead < LEAD && !this.isDoomed && !this.futures[0].isGoal) {
      const from = this.waiting.pop();
      if (!from) this.deepen();
      else if (!from.isGoal) {
        for (const direction of choices(from.state)) {
          const future = extend(from, direction, wanted, imagination);
          if (future) this.longer.push(future);
        }
      }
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
    this.waiting = this.waiting.filter(follows);
    this.longer = this.longer.filter(follows);
    return first.direction;
  }

  private deepen(): void {
    this.isDoomed = this.longer.length === 0;
    if (this.isDoomed) return;
    this.lead++;
    if (this.wary-- > 0) for (const future of this.longer) future.worth = future.worth / 100 + room(future.state);
    this.futures = select(this.longer, Math.max(NARROW, Math.floor((WIDTH * this.lead) / LEAD)));
    this.waiting = [...this.futures];
    this.longer = [];
  }
}
