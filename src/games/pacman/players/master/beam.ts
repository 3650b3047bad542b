// A beam search that runs ahead of play. It keeps the best nodes of one length, extends each by every move, and
// keeps the best again. It is never started afresh while its predictions hold: play follows behind it.
import type { Direction } from '../../../../engine/command.ts';
import type { PacmanState } from '../../rules/state.ts';
import { room } from './evaluation.ts';
import type { GhostPolicy } from './models.ts';
import { choices, extend, type PlannedMove, rootNode, type SearchNode } from './node.ts';
import { type Simulator, signature } from './simulator.ts';

/** The moves that the search stays ahead of play. A faster Blinky takes some seconds to catch up with Pac-Man. */
const LEAD = 100;
/** The nodes that it keeps. */
const WIDTH = 96;
/** A new beam starts narrow, so that it soon sees far enough to be safe. */
const NARROW = 10;

interface Branch {
  from: SearchNode;
  direction: Direction;
}

function branchesOf(nodes: readonly SearchNode[]): Branch[] {
  const branches: Branch[] = [];
  for (const from of nodes)
    if (!from.isGoal) for (const direction of choices(from.state)) branches.push({ from, direction });
  return branches;
}

/** The best nodes, but one for each tile and heading of Pac-Man's: near copies would all die of one mistake. */
function select(nodes: SearchNode[], width: number): SearchNode[] {
  const kept = new Map<number, SearchNode>();
  for (const node of nodes.sort((a, b) => b.worth - a.worth)) {
    const { tile, heading } = node.state.pacman;
    if (!kept.has(5 * tile + heading)) kept.set(5 * tile + heading, node);
    if (kept.size === width) break;
  }
  return [...kept.values()];
}

export class Beam {
  /** The move that Pac-Man is making. Every node comes after it. */
  private root: PlannedMove;
  /** The best first. */
  private nodes: SearchNode[];
  private lead = 0;
  /** The work in hand, which may take several ticks: branches still to try, and what the others led to. */
  private waiting: Branch[];
  private longer: SearchNode[] = [];
  /** Every node ends in death. */
  isDoomed = false;
  /** For this many more moves, nodes are ranked by their distance from the ghosts. */
  private wary: number;

  /** `isWary` is for the beam after a doomed one, which would otherwise be lured into the same trap. */
  constructor(
    state: PacmanState,
    policy: GhostPolicy,
    private readonly simulator: Simulator,
    isWary: boolean,
  ) {
    simulator.stepsLeft = 0;
    this.wary = isWary ? LEAD / 2 : 0;
    this.nodes = [rootNode(state, policy)];
    this.waiting = branchesOf(this.nodes);
    this.root = this.nodes[0].move;
  }

  /** Asked between two moves: whether all went as predicted, and the beam has a next move. */
  holds(state: PacmanState): boolean {
    return !this.isDoomed && this.lead > 0 && signature(state) === this.root.expected;
  }

  grow(steps: number, wanted: number): void {
    const { simulator } = this;
    // Steps that the last tick took beyond its budget come off this tick's.
    simulator.stepsLeft = Math.min(0, simulator.stepsLeft) + steps;
    // The first move is searched even beyond the budget.
    while ((simulator.stepsLeft > 0 || this.lead === 0) && !this.isDone()) {
      const branch = this.waiting.pop();
      const node = branch && extend(branch.from, branch.direction, wanted, simulator);
      if (node) this.longer.push(node);
      if (!branch) this.deepen();
    }
  }

  /** The moves to the best node. */
  plan(): PlannedMove[] {
    const moves: PlannedMove[] = [];
    for (let { move } = this.nodes[0]; move.before; move = move.before) moves.push(move);
    return moves.reverse();
  }

  /** Takes the first move of the plan, and drops the nodes that begin otherwise. */
  advance(): Direction {
    const [first = this.root] = this.plan();
    first.before = undefined;
    this.root = first;
    this.lead--;
    const follows = ({ move }: SearchNode): boolean => {
      while (move.before) move = move.before;
      return move === first;
    };
    this.nodes = this.nodes.filter(follows);
    this.waiting = this.waiting.filter(({ from }) => follows(from));
    this.longer = this.longer.filter(follows);
    return first.direction;
  }

  private isDone(): boolean {
    return this.lead >= LEAD || this.isDoomed || this.nodes[0].isGoal;
  }

  private deepen(): void {
    this.isDoomed = this.longer.length === 0;
    if (this.isDoomed) return;
    this.lead++;
    if (this.wary-- > 0) for (const node of this.longer) node.worth = node.worth / 100 + room(node.state);
    this.nodes = select(this.longer, Math.min(WIDTH, Math.max(NARROW, 2 * this.lead)));
    this.waiting = branchesOf(this.nodes);
    this.longer = [];
  }
}
