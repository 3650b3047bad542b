// Four roles and four situations that override them, after the GatorRaider project's design.
import type { Command } from '../../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../../engine/controller.ts';
import { type PacmanState, placesKey } from '../../rules/state.ts';
import { type Chooser, commandGhosts, exitOnPathTo } from '../chooser.ts';
import { bait } from './bait.ts';
import { flee } from './flee.ts';
import { intercept } from './intercept.ts';
import { exitAwayFrom, type GhostOrder, type GhostOrders, type Situation } from './orders.ts';
import { roleOrder } from './roles.ts';
import { trap } from './trap.ts';

/** The first has first pick of the ghosts. */
export const SITUATIONS: readonly (() => Situation)[] = [flee, bait, trap, intercept];

export class Team implements Controller<PacmanState> {
  private orders: GhostOrders = [];
  private places = -1;
  private situations: readonly Situation[];

  constructor(situations: readonly (() => Situation)[]) {
    this.situations = situations.map((create) => create());
  }

  decide(state: PacmanState): Command {
    const places = placesKey(state);
    if (places !== this.places) {
      this.places = places;
      this.orders = [undefined, undefined, undefined, undefined];
      for (const situation of this.situations) situation.direct(state, this.orders);
    }
    return commandGhosts(state, this.choose);
  }

  /** A team with this one's memory, for a search that predicts it. */
  copy(): Team {
    const copy = new Team([]);
    copy.situations = this.situations.map((situation) => situation.copy?.() ?? situation);
    copy.orders = this.orders;
    copy.places = this.places;
    return copy;
  }

  explain(state: PacmanState): Intent[] {
    return state.ghosts.map((_, piece) => {
      const { label, goal, away } = this.orderFor(state, piece);
      return { piece, label, target: away ? undefined : state.maze.tiles[goal] };
    });
  }

  private orderFor(state: PacmanState, index: number): GhostOrder {
    return this.orders[index] ?? roleOrder(state, index);
  }

  private readonly choose: Chooser = (state, ghost, index) => {
    const { goal, away } = this.orderFor(state, index);
    return away ? exitAwayFrom(state.maze, ghost, goal) : exitOnPathTo(state.maze, ghost, goal);
  };
}

export const team: Strategy<PacmanState> = {
  name: 'team',
  summary: 'Four that hunt together, with baits and traps',
  create: () => new Team(SITUATIONS),
};
