// Ghosts that search. At each junction a ghost simulates the next second or so, with all five pieces, and takes the
// exit that leaves Pac-Man the least room if he plays his best. They hold no copy of any Pac-Man AI, but learn during
// the match which kinds of move this player never makes (opponent-model.ts).
import type { Command } from '../../../../engine/command.ts';
import type { Controller, Intent, Strategy } from '../../../../engine/controller.ts';
import type { Tile } from '../../rules/maze.ts';
import { isChoosing, legalExits } from '../../rules/movement.ts';
import type { Ghost, PacmanState } from '../../rules/state.ts';
import { type Chooser, commandGhosts } from '../chooser.ts';
import { escapeExit } from './escape.ts';
import { OpponentModel } from './opponent-model.ts';
import { isHunting, positionOf } from './position.ts';
import { bestExit, type SearchResult } from './search.ts';

interface Choice extends SearchResult {
  at: Tile;
  tick: number;
}

/** Positions to look at: in one tick at most, and for each tick on average, which matters in a maze full of junctions. */
const STEPS = { most: 7000, perTick: 2000, saved: 60_000 };
/** A ghost is asked for this many ticks at most as it nears a junction, and thinks only the first time. */
const ASKED_TICKS = 5;
/** The longer Pac-Man waits by an energizer, the harder one ghost drives him to it, so that no game stands still. */
const PATIENCE_TICKS = 40;
const MAX_IMPATIENCE = 12;

class Hunters implements Controller<PacmanState> {
  private readonly choices: (Choice | undefined)[] = [];
  private steps = STEPS.saved;
  private readonly opponent = new OpponentModel();

  decide(state: PacmanState): Command {
    this.opponent.watch(state);
    this.steps = Math.min(STEPS.saved, this.steps + STEPS.perTick);
    return commandGhosts(state, this.choose);
  }

  explain(state: PacmanState): Intent[] {
    const { maze, ghosts } = state;
    return ghosts.map((ghost, piece) => {
      const { at, exit, trapped } = this.choices[piece] ?? {};
      const way = at === undefined || exit === undefined ? [] : maze.paths.corridor(at, exit);
      const left = ghost.next === at ? way : way.includes(ghost.next) ? way.slice(way.indexOf(ghost.next)) : [];
      const flees = ghost.frightened && !isHunting(state, ghost);
      return { piece, label: flees ? 'flee' : trapped ? 'trap' : 'hunt', path: left.map((tile) => maze.tiles[tile]) };
    });
  }

  private isDue(state: PacmanState, ghost: Ghost, index: number): boolean {
    const last = this.choices[index];
    return last?.at !== ghost.next || Math.abs(state.ticks - last.tick) > ASKED_TICKS;
  }

  private readonly choose: Chooser = (state, ghost, index) => {
    if (this.isDue(state, ghost, index))
      this.choices[index] = { at: ghost.next, tick: state.ticks, ...this.think(state, ghost, index) };
    return (this.choices[index] as Choice).exit;
  };

  private think(state: PacmanState, ghost: Ghost, index: number): SearchResult {
    const exits = legalExits(state.maze, ghost);
    if (ghost.reversing || exits.length === 1) return { exit: exits[0], trapped: false };
    const position = positionOf(state, Math.min(MAX_IMPATIENCE, this.opponent.idle / PATIENCE_TICKS));
    const hunter = position.hunters.find((one) => one.index === index);
    if (!hunter) return { exit: escapeExit(state, ghost), trapped: false };
    // Ghosts that choose in the same tick share the steps.
    const choosing = state.ghosts.filter((other) => isChoosing(state.maze, other)).length;
    const steps = Math.min(STEPS.most / choosing, this.steps / 2);
    this.steps -= steps;
    return bestExit(position, this.opponent, hunter, exits, steps);
  }
}

export const hunters: Strategy<PacmanState> = {
  name: 'hunters',
  summary: 'The strongest: they search, and learn his habits',
  thinksHard: true,
  create: () => new Hunters(),
};
