import { winnerOf } from '../engine/rules.ts';
import type { Game } from '../games/game.ts';
import { thousands } from '../gfx/text.ts';
import type { Member } from './member.ts';
import type { Sitting } from './room-match.ts';

export type Pair = readonly [Member, Member];

export interface Outcome {
  game: Game;
  players: Pair;
  /** Unset in a draw. */
  winner: Member | undefined;
  /** Whether it was played out, or else what the loser did. */
  how: 'played' | 'quit' | 'dropped';
  score: string;
  /** The text of a replay for each match, if they were taped. */
  replays: readonly string[];
}

/** Keeps the standings between people. */
export interface Referee {
  rates(players: Pair): boolean;
  /** Returns a line on what it did to the ratings. */
  record(outcome: Outcome): string;
}

/** Two people against each other. A duel is one match. For a score each has a turn, and the higher score wins. */
export class Contest {
  private readonly played: Sitting[] = [];

  constructor(
    readonly game: Game,
    readonly players: Pair,
    readonly rated: boolean,
  ) {}

  /** Whether one turn has been played, and another is due. */
  get halfway(): boolean {
    return this.played.length === 1 && this.game.rules.kind === 'score';
  }

  /** Who sits where in the match that is due. */
  get cast(): Pair {
    return this.halfway ? [this.players[1], this.players[0]] : this.players;
  }

  get score(): string {
    const { game, players, played } = this;
    const names = players.map(({ name }) => name);
    if (game.rules.kind === 'duel') return game.ui.view.summary(played[0].live.match.state, names);
    return this.totals.map((total, turn) => `${names[turn]} ${thousands(total)}`).join(', ');
  }

  private get totals(): number[] {
    return this.played.map(({ live }) => this.game.rules.returns(live.match.state)[0]);
  }

  /** Takes in a match that has ended. Returns the outcome, unless a turn is still to come. */
  finish(sitting: Sitting): Outcome | undefined {
    const { game, players } = this;
    this.played.push(sitting);
    if (this.halfway) return undefined;
    const present = players.filter(({ away }) => !away);
    if (present.length === 1) return this.outcome(present[0], 'dropped');
    const [first, second] = this.totals;
    const higher = first === second ? undefined : Number(second > first);
    const winner = game.rules.kind === 'duel' ? winnerOf(game.rules, sitting.live.match.state) : higher;
    return this.outcome(winner === undefined ? undefined : players[winner], 'played');
  }

  /** To leave is to lose, however it stands. */
  concede(leaver: Member, sitting: Sitting): Outcome {
    if (!this.played.includes(sitting)) this.played.push(sitting);
    return this.outcome(this.players[1 - this.players.indexOf(leaver)], leaver.away ? 'dropped' : 'quit');
  }

  private outcome(winner: Member | undefined, how: Outcome['how']): Outcome {
    const { game, players, score } = this;
    return { game, players, winner, how, score, replays: this.played.flatMap((sitting) => sitting.replay() ?? []) };
  }
}
